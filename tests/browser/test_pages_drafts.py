"""What a page keeps in the browser is lost neither to another tab nor to a new release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.browser.editor import control, settled
from tests.browser.pages_helpers import post
from tests.browser.test_with_the_box import end_the_game, expect_totals, tap

KEPT_BY_RELEASE = Path(__file__).with_name("kept-by-2353f6e.json")
# A phone puts a tab to sleep, and it then hears nothing of the others.
ASLEEP = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
GROUP_FORM = "/new?mode=group&second=person"

pytestmark = pytest.mark.server_only
awake_or_asleep = pytest.mark.parametrize("script", ["", ASLEEP], ids=["awake", "asleep"])


def two_tabs(older: Page, path: str, older_script: str = "") -> tuple[Page, Page]:
    older.add_init_script(older_script)
    older.goto(path)
    newer = older.context.new_page()
    newer.goto(path)
    return older, newer


@awake_or_asleep
def test_a_tap_in_an_older_tab_keeps_the_newer_tabs_layout(phone, script):
    older, newer = two_tabs(phone, "/position", script)
    newer.click(control("round", value="C"))
    newer.click(control("turn", value=4))
    older.click(control("add-hand", value=2))
    for page in (older, newer):
        expect(page.locator(f"{control('turn')}[aria-pressed=true]")).to_have_text("4")
        expect(page.locator(".held")).to_have_count(1)
    older.click("#undo")
    older.click("#undo")
    expect(newer.locator(".choice-bar [aria-pressed=true]")).to_contain_text(["1", "C", "1"])


@awake_or_asleep
def test_two_tabs_fill_in_one_pad(phone, script):
    older, newer = two_tabs(phone, "/pad", script)
    tap(newer, "columns.0.points", 2)
    expect_totals(newer, 2, 0)
    tap(older, "columns.0.points")
    for page in (older, newer):
        expect_totals(page, 3, 0)


@awake_or_asleep
def test_two_tabs_correct_one_box(phone, script):
    older, newer = two_tabs(phone, "/box", script)
    tap(newer, "triple_points.ship")
    tap(older, "triple_points.mine")
    expect(older.locator("[data-corrected]")).to_have_count(2)


@awake_or_asleep
def test_a_box_that_another_tab_has_saved_is_not_overwritten(phone, script):
    older, newer = two_tabs(phone, "/box", script)
    tap(newer, "triple_points.ship")
    newer.click("#save")
    expect(newer.locator("#in-use")).to_be_visible()
    older.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(older.locator("#in-use")).to_be_visible()
    tap(older, "triple_points.mine")
    older.click("#save")
    for page in (older, newer):
        expect(page.locator("#save")).not_to_contain_class("primary")
        expect(page.locator("[data-corrected]")).to_have_count(2)


@awake_or_asleep
def test_each_form_keeps_what_any_tab_typed(phone, script):
    older, newer = two_tabs(phone, GROUP_FORM, script)
    newer.fill("[name=name-1]", "Amy")
    newer.goto("/new")
    newer.fill("[name=name-0]", "Solo")
    older.fill("[name=name-0]", "Mum")
    for page in (older, newer):
        page.reload()
    expect(older.locator("[name=name-0]")).to_have_value("Mum")
    expect(older.locator("[name=name-1]")).to_have_value("Amy")
    expect(newer.locator("[name=name-0]")).to_have_value("Solo")


def open_with_old_storage(page: Page, **pad_changes: object) -> dict:
    kept = json.loads(KEPT_BY_RELEASE.read_text(encoding="utf-8"))
    kept["burgundy.pad"] |= pad_changes
    page.clock.set_fixed_time(kept["burgundy.form-draft"]["until"] / 1000 - 60)
    page.goto("/rules")
    for key, value in kept.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)])
    return kept["burgundy.pad"]


def test_the_drafts_of_the_last_release_open(phone):
    open_with_old_storage(phone, saved=False)
    phone.goto("/pad")
    expect_totals(phone, 5, 0)
    phone.goto("/box")
    expect(phone.locator("[data-corrected] output")).to_have_text("5")
    phone.goto(GROUP_FORM)
    expect(phone.locator("[data-seat]")).to_have_count(3)
    expect(phone.locator("[name=name-1]")).to_have_value("Amy")
    expect(phone.locator("[name=hints]")).to_be_checked()
    phone.goto("/position")
    settled(phone)
    expect(phone.locator(f"{control('round')}[aria-pressed=true]")).to_have_text("C")


def test_a_pad_that_the_last_release_saved_can_still_be_corrected(phone):
    sheet = open_with_old_storage(phone)
    pad = sheet | {"columns": sheet["columns"][:2]}
    result = post(phone, f"/web/pad/games/{sheet['id']}", pad)["url"]
    phone.goto("/pad")
    expect_totals(phone, 0, 0)
    expect(phone.locator("#player-name")).to_have_value("媽媽")
    phone.goto(result)
    phone.click("#correct")
    expect_totals(phone, 5, 0)
    end_the_game(phone)
    expect(phone).to_have_url(result)
