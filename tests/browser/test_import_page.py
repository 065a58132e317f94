"""A refused record on the import page."""

import pytest
from playwright.sync_api import expect

from burgundy import Game
from tests.browser.helpers import PHONE
from tests.web.pages_helpers import play_out

NUMBERS_AGREE = """(box) => box.scrollHeight === box.previousElementSibling.offsetHeight"""


def choose_file(page, content):
    page.goto("/import")
    upload = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
    page.set_input_files("#record-file", upload)


@pytest.mark.parametrize("way", ["file", "paste"])
def test_a_phone_shows_the_faulty_line_with_its_error(phone, way):
    lines = play_out(Game(2, seed=7)).to_record().split("\n")
    lines[40] = "dance, end"
    if way == "file":
        choose_file(phone, "\r\n".join(lines).encode())
    else:
        phone.goto("/import")
        phone.fill("#record", "\n".join(lines))
        phone.click("[type=submit]")
    expect(phone.locator("#problem")).to_contain_text("Line 41")
    faulty = phone.locator(".numbered-lines > :nth-child(41).faulty")
    expect(faulty).to_have_text("dance, end")
    expect(faulty).to_be_in_viewport(ratio=1)
    expect(phone.locator("#problem")).to_be_in_viewport(ratio=1)
    assert phone.locator("#record").evaluate(NUMBERS_AGREE)


def test_a_name_in_an_unknown_encoding_can_be_typed_over(visit):
    page = visit(PHONE, "zh-TW")
    choose_file(page, "seed 7\nseat 0: 小明".encode("gbk"))
    expect(page.locator("#problem")).to_contain_text("UTF-8")
    expect(page.locator(".faulty")).to_contain_text("seat 0: ")
    expect(page.locator(".faulty")).to_contain_text("?")
