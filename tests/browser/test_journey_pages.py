"""From the map to a stage's table, its stars, and on along the road."""

from playwright.sync_api import Page, expect

from burgundy import Game
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.match.journey.stages import STAGES
from burgundy.web.pages.games_file import GAMES_FILE_PATH
from tests.browser.helpers import axe_violations, scrolls_sideways, small_targets
from tests.browser.table import ALWAYS_IN_SIGHT, layout_faults, start, tap, visit_table
from tests.browser.test_table_layout import check_every_screen
from tests.web.pages_helpers import play_out
from tests.web.stages import game_with_stars

SMALLEST = {"width": 360, "height": 600}


def skip_to_the_last_move(page: Page, game: Game) -> None:
    """Put a known game in the place of the one in play, by way of the file of games."""
    table_id = page.url.rpartition("/")[2]
    file = page.request.get(GAMES_FILE_PATH).json()["file"]
    file["games"][0]["record"] = game.rewound(len(game.moves) - 1).to_record()
    page.goto("/games")
    page.request.post(f"/web/tables/{table_id}/remove")
    assert page.request.post(GAMES_FILE_PATH, data=file).ok
    page.goto("/games?over=false")
    address = page.locator("a[href*='/tables/']").first.get_attribute("href")
    visit_table(page, {"id": address.rpartition("/")[2]})


def test_a_stage_is_begun_on_the_map_shows_its_goals_and_leads_on(phone):
    phone.set_viewport_size(SMALLEST)
    phone.goto("/journey")
    assert not scrolls_sideways(phone)
    assert small_targets(phone) + axe_violations(phone) == []
    phone.locator("[data-stage=joigny]").click()
    expect(phone.locator("dialog[open]")).to_contain_text("once you have won at Sens")
    phone.keyboard.press("Escape")
    phone.locator("#next-stage").click()
    phone.locator("[data-play=sens]").click()
    expect(phone.locator(".goal-counts b").first).to_have_text(f"0/{STAGES[0].goals[0].target}")

    skip_to_the_last_move(phone, game_with_stars(STAGES[0], {0, 1}, "level-3"))
    check_every_screen(phone, "a stage")
    phone.set_viewport_size(SMALLEST)
    assert small_targets(phone) + layout_faults(phone, ALWAYS_IN_SIGHT) == []
    phone.locator("[data-command=goals]").click()
    expect(phone.locator(".goal-list .good")).to_have_count(1)
    phone.keyboard.press("Escape")
    phone.locator("[data-command=hint]").click()
    expect(phone.locator("dialog[open]")).to_contain_text("need a game without hints")
    phone.locator("[data-answer=no]").click()

    tap(phone, "end")
    expect(phone.locator(".result-stars [data-earned]")).to_have_count(2)
    expect(phone.locator("[data-way-on]")).to_be_in_viewport(ratio=1)
    phone.locator("[data-way-on]").click()
    phone.locator("[data-play=joigny]").click()
    phone.locator("[data-command=menu]").click()
    phone.locator("[data-command^=resign]").click()
    phone.locator("[data-answer=yes]").click()
    phone.locator("[data-command='stage:joigny']").click()
    expect(phone.locator(".hand [data-move]").first).to_be_visible()


def test_a_first_win_is_marked_and_starts_the_next_difficulty(phone):
    start(phone, {}, difficulty="gentle")
    game = play_out(Game(1, seed=1, options=DIFFICULTIES["gentle"]), "level-9")
    skip_to_the_last_move(phone, game)
    tap(phone, "end")
    expect(phone.locator(".first-win")).to_contain_text("Your first win at Gentle!")
    phone.get_by_role("button", name="Try Kind").click()
    expect(phone.locator(".round small")).to_have_text("Kind")
