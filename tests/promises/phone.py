"""Playing on a phone with one build, and finding it all again with another."""

import json
import lzma
import tomllib
from datetime import date

from playwright.sync_api import expect

from tests.pocket.player import make_moves, shown_version
from tests.promises import telling
from tests.promises.mended import check_same

STORAGE_FILE = "phone-storage.json.xz"
ORIGIN = "https://phone.example"
"""Stands for the host's address, whose port differs each time."""
SHIP_ON_THE_PAD = '[data-path="columns.0.triples.ship"][data-by="1"]'
MINE_IN_THE_BOX = '[data-path="triple_points.mine"][data-by="1"]'
ROUND_IN_THE_EDITOR = '[data-edit="round"][data-value="C"]'
PAD_TOTALS = "#owners strong"


def asker(page):
    def ask(path, body=None):
        answer = page.request.get(path) if body is None else page.request.post(path, body)
        assert answer.ok, f"{path}: {answer.text()}"
        return answer.text()

    return ask


def play(page, games_file):
    """Add a family's file, play more, and leave drafts and a game open. Gives what was told."""
    ask, today = asker(page), date.today().isoformat()
    page.goto("/?lang=zh-TW")
    telling.add_file(ask, games_file.read_text("utf-8"))
    ask("/web/players", {"name": "阿嬤"})
    daily = telling.begin(ask, "daily", today)
    while telling.play_a_move(ask, daily):
        pass
    drafts = _leave_drafts(page)
    page.goto("/")
    page.click("#play-solo")
    version = make_moves(page, 3)
    pages = telling.told(ask, today)
    return {"today": today, "open game": version, "drafts": drafts, "pages": pages}


def find_everything(page, told):
    """`page` has just been launched."""
    assert shown_version(page) == told["open game"]
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    check_same(told["pages"], telling.told(asker(page), told["today"]))
    make_moves(page, 1)
    _find_drafts(page, told["drafts"])
    telling.check_that_games_play_on(asker(page))


def keep_storage(context, origin, release):
    """IndexedDB, localStorage and cookies. The caches hold only the build itself."""
    text = json.dumps(context.storage_state(indexed_db=True)).replace(origin, ORIGIN)
    (release / STORAGE_FILE).write_bytes(lzma.compress(text.encode()))


def kept_storage(origin, release):
    text = lzma.decompress((release / STORAGE_FILE).read_bytes()).decode()
    storage = json.loads(text.replace(ORIGIN, origin))
    for cookie in storage["cookies"]:
        del cookie["expires"]  # The sample outlives them.
    return storage


def _leave_drafts(page):
    page.goto("/pad")
    page.click(SHIP_ON_THE_PAD)
    expect(page.locator(PAD_TOTALS).first).not_to_have_text("0")
    totals = page.locator(PAD_TOTALS).all_inner_texts()
    page.goto("/box")
    page.click(MINE_IN_THE_BOX)
    page.goto("/position")
    page.click(ROUND_IN_THE_EDITOR)
    page.click("[data-open-dialog=settings]")
    page.check("[data-setting=theme][value=dark]", force=True)
    page.uncheck("[data-setting=sound]")
    tutorial = "/tables/" + telling.begin(asker(page), "tutorial", date.today())
    page.goto(tutorial)
    page.click("#coach-next")
    step = page.get_attribute("#coach", "data-step")
    return {"pad": totals, "tutorial": tutorial, "step": step}


def _find_drafts(page, drafts):
    page.goto(drafts["tutorial"])
    expect(page.locator("#coach")).to_have_attribute("data-step", drafts["step"])
    page.goto("/pad")
    expect(page.locator(PAD_TOTALS)).to_have_text(drafts["pad"])
    page.goto("/position")
    expect(page.locator(ROUND_IN_THE_EDITOR)).to_have_attribute("aria-pressed", "true")
    page.click("[data-open-dialog=settings]")
    expect(page.locator("[data-setting=sound]")).not_to_be_checked()
    page.goto("/box")
    before = _points_for_mines(page)
    with page.expect_navigation():
        page.click("#save")
    assert _points_for_mines(page) == before + 1


def _points_for_mines(page):
    return tomllib.loads(asker(page)("/my-box.toml"))["triple_points"]["mine"]
