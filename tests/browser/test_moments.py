"""From a loss to its review, through each moment on the table, and back."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import axe_violations, small_targets
from tests.browser.pages_helpers import lose, start
from tests.browser.table import layout_faults, tap

IN_SIGHT = "#line-table :is(.display, .board) .spot, #verdict button"


@pytest.mark.both_hosts
def test_a_moment_is_tried_then_both_lines_are_shown_and_the_last_leads_back(phone):
    phone.goto("/")
    table_id = start(phone, seed="1", difficulty="brutal")
    lose(phone, table_id)
    phone.goto(f"/tables/{table_id}")
    phone.locator(".result-actions > .primary").click()
    phone.locator("#findings").wait_for(timeout=120_000)
    moments = phone.locator(".review-moment").count()
    phone.locator("#moment-1 > .button.primary").click()

    goal = phone.locator("#puzzle-goal")
    expect(goal).to_contain_text("Moment 1:", timeout=120_000)
    tap(phone, phone.locator("#table [data-move^=play]").first.get_attribute("data-move"))
    tap(phone, "silver")
    phone.locator("#table [data-move=end]").click()
    if phone.locator("dialog[open]").count():
        phone.click("[data-answer=yes]")
    phone.locator("[data-outcome=failed] [data-puzzle=solution]").click()

    board = phone.locator("#line-table")
    expect(board.locator(".step-mark").first).to_be_visible()
    assert layout_faults(phone, IN_SIGHT) + small_targets(phone) + axe_violations(phone) == []
    phone.click("[data-line=played]")
    expect(board.locator("[data-spot=silver] .step-mark")).to_have_text("2")
    phone.click("#play-out")
    expect(board).to_have_attribute("data-done", "2")

    for number in range(2, moments + 1):
        phone.click("#puzzle-next")
        expect(goal).to_contain_text(f"Moment {number}:")
        phone.click("#puzzle-show")
    phone.click("#puzzle-next")
    expect(phone.locator(f"#moment-{moments}")).to_be_in_viewport()


@pytest.mark.server_only
def test_the_first_moment_can_be_played_when_the_rest_of_the_review_has_not_come(phone):
    def stop_after_the_preview(route):
        lines = route.fetch(timeout=120_000).text().splitlines(keepends=True)
        preview = next(place for place, line in enumerate(lines) if line.startswith('{"preview"'))
        route.fulfill(body="".join(lines[: preview + 1]), content_type="application/x-ndjson")

    phone.goto("/")
    table_id = start(phone, seed="3", difficulty="brutal")
    lose(phone, table_id)
    phone.route(f"**/web/tables/{table_id}/review?*", stop_after_the_preview)
    phone.goto(f"/tables/{table_id}/review")
    phone.locator("#retry").wait_for(timeout=120_000)
    phone.locator("#moment-1 > .button.primary").click()
    expect(phone.locator("#puzzle-goal")).to_contain_text("Moment 1:")
