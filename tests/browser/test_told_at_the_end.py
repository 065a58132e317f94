"""What the end of a puzzle or of a stage has to say."""

import pytest
from playwright.sync_api import Page, expect

from burgundy.puzzles.attempt import Attempt
from burgundy.puzzles.choosing import FIRST_LEVEL, fitting
from burgundy.puzzles.collection import shipped
from burgundy.tables.modes.stage import LOSSES_THAT_OPEN
from tests.browser.pages_helpers import AT_A_TABLE, lose, post
from tests.browser.readers import for_both_readers, page_faults
from tests.browser.table import tap, visit_table

# In the pocket host no request reaches the network, where Playwright would see it.
KEEP_THE_POSTER = """() => {
  const ask = window.fetch;
  window.fetch = async (address, options) => {
    const answer = await ask(address, options);
    if (String(address).includes('/poster?')) window.poster = await answer.clone().json();
    return answer;
  };
}"""


def take_a_nudge(page: Page) -> None:
    page.locator("#puzzle-nudge").click()
    expect(page.locator("[data-command=show-hint]")).to_be_visible()


def watch_the_solution(page: Page) -> None:
    page.locator("#puzzle-show").click()
    expect(page.locator("#verdict:visible")).to_have_attribute("data-outcome", "shown")
    page.locator("#puzzle-again").click()
    expect(page.locator("#verdict")).to_be_hidden()


@pytest.mark.parametrize("get_help", [take_a_nudge, watch_the_solution])
@for_both_readers
def test_a_solved_puzzle_and_its_picture_name_the_help(visit, device, words, get_help):
    puzzle, page = fitting(shipped().values(), FIRST_LEVEL), visit(device, words.language)
    page.goto("/puzzles")
    page.locator("#next-puzzle").click()
    get_help(page)
    for move in Attempt(puzzle, puzzle.view, ()).way_on():
        tap(page, move)
    expect(page.locator("#verdict-title")).to_have_text(words.say("puzzles.solved.with_help"))
    assert page_faults(page) == []
    page.evaluate(KEEP_THE_POSTER)
    page.locator("#puzzle-share").click()
    expect(page.locator("dialog[open] img")).to_be_visible()
    assert words.say("game.mark.hints") in page.evaluate("window.poster.caption")


@for_both_readers
def test_the_third_loss_at_a_stage_tells_of_the_next(visit, device, words):
    page = visit(device, words.language)
    for _ in range(LOSSES_THAT_OPEN):
        table = post(page, "/web/play", {"wish": "stage:sens"})
        lose(page, table["id"])
    visit_table(page, table)
    opened = words.say("journey.opened", place=words.say("journey.joigny"))
    expect(page.locator(".tidings")).to_contain_text(opened)
    assert page_faults(page) == []
    page.locator(".tidings a").click()
    page.locator("[data-play='stage:joigny']").click()
    expect(page).to_have_url(AT_A_TABLE)
