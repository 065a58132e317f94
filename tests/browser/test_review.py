"""The review's way to the table and back, and the pages that it leads to."""

from playwright.sync_api import expect

from burgundy import Game
from tests.browser.pages_helpers import post
from tests.browser.test_pages_access import faults
from tests.web.pages_helpers import opening_of


def test_try_it_plays_the_better_line_and_back_returns_to_that_turn(phone):
    record = opening_of(Game(1, seed=7), turns=4).to_record()
    phone.goto(f"/tables/{post(phone, '/web/import', record.encode())['id']}/review")
    last = phone.locator(".mistake").last
    expect(last).to_be_visible(timeout=120_000)
    for go_back in (phone.go_back, lambda: phone.click("#back")):
        last.locator("[data-try]").click()
        phone.wait_for_selector("#stage[data-shown-step]")
        phone.click(".line-bar [data-step='1']")
        expect(phone.locator("#stage")).to_have_attribute("data-shown-step", "1")
        go_back()
        expect(last).to_be_in_viewport()
    phone.click(".lesson a")
    expect(phone.locator(".chapter:target")).to_be_in_viewport()
    assert faults(phone) == []
