"""The table for every screen, and for those who do not use one."""

import pytest
from playwright.sync_api import expect

from burgundy.game.game import Game
from tests.browser.helpers import DESKTOP, PHONE, axe_violations, scrolls_sideways, small_targets
from tests.browser.table import (
    ALWAYS_IN_SIGHT,
    WHOLE_TABLE,
    layout_faults,
    play_plain_turn,
    sit_at,
    start,
    tap,
)
from tests.web.positions import asks, game_where

SCREENS = {
    (360, 740): ALWAYS_IN_SIGHT,
    (360, 640): ALWAYS_IN_SIGHT,
    (740, 360): ALWAYS_IN_SIGHT,
    (768, 1024): f"{ALWAYS_IN_SIGHT}, .small-storage",
    (1024, 768): WHOLE_TABLE,
    (1280, 720): WHOLE_TABLE,
    (1920, 1080): WHOLE_TABLE,
}


def test_a_full_table_of_four_fits_every_screen(phone):
    game = game_where(
        4, lambda view: view.round == "B" and sum(map(len, view.display)) == 13 and view.played
    )
    sit_at(phone, game, names=("Maximiliane von Habsburg", "王" * 24, "Bo", "阿公"))
    for (width, height), in_sight in SCREENS.items():
        phone.set_viewport_size({"width": width, "height": height})
        assert (width, layout_faults(phone, in_sight), small_targets(phone)) == (width, [], [])


@pytest.mark.parametrize(
    ("device", "language", "theme", "players"),
    [
        (PHONE, "zh-TW", "light", 1),
        (PHONE, "en", "dark", 2),
        (DESKTOP, "zh-TW", "dark", 1),
        (DESKTOP, "en", "light", 3),
    ],
    ids=["phone-zh-light", "phone-en-dark", "desktop-zh-dark", "desktop-en-light"],
)
def test_axe_finds_nothing_from_a_turn_to_the_final_screen(visit, device, language, theme, players):
    page = visit(device, language, color_scheme=theme)
    game = game_where(
        players,
        lambda view: (
            view.round == "A" and view.turn == 3 and asks("action")(view) and view.me.projects
        ),
    )
    table = sit_at(page, game)
    page.locator(".storage .spot:not([data-lit])").first.click()
    assert axe_violations(page) == []
    page.locator(".seat").last.click()
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    tap(page, "silver")
    tap(page, "end")
    assert axe_violations(page) == []
    page.request.post(f"/web/tables/{table['id']}/resign", data={})
    expect(page.locator("[data-result]")).to_be_visible()
    assert (axe_violations(page), small_targets(page), scrolls_sideways(page)) == ([], [], False)


@pytest.mark.both_hosts
def test_each_move_of_others_is_announced_once_and_the_focus_stays(desktop):
    table = start(desktop, {"name": "Anne"}, {"bot": "random"})
    for _ in range(2):
        play_plain_turn(desktop)
        desktop.locator("[data-spot=first_triple]").focus()
        expect(desktop.locator(".hand [data-lit]").first).to_be_visible()
        expect(desktop.locator("[data-spot=first_triple]")).to_be_focused()
    log = desktop.request.get(f"/web/tables/{table['id']}").json()["table"]["log"]
    by_the_bot = [entry["text"] for entry in log if entry["seat"] == 1 and entry["text"]]
    announced = desktop.locator("#announcer p").all_text_contents()
    assert len(by_the_bot) >= 4
    assert [line for line in announced if line in by_the_bot] == by_the_bot


def test_keys_of_an_input_method_fire_no_shortcut(desktop):
    sit_at(desktop, Game(1, seed=7))
    desktop.evaluate(
        """() => {
          for (const init of [{ isComposing: true }, { keyCode: 229 }]) {
            const key = new KeyboardEvent('keydown', { key: '1', bubbles: true, ...init });
            document.body.dispatchEvent(key);
          }
        }"""
    )
    expect(desktop.locator("[data-picked]")).to_have_count(0)
    second = desktop.locator(".hand [data-move]").last.get_attribute("data-move")
    desktop.keyboard.press("2")
    expect(desktop.locator("[data-picked]")).to_be_focused()
    expect(desktop.locator("[data-picked]")).to_have_attribute("data-pieces", second.split()[1])
    desktop.keyboard.press("u")
    expect(desktop.locator(".hand [data-lit]")).to_have_count(2)


def test_markup_in_names_stays_text(desktop):
    names = ("<b>x</b>{0}", "</script><i>", "[red]%s{name}🙂")
    table = sit_at(desktop, Game(3, seed=7), names=names)
    play_plain_turn(desktop)
    expect(desktop.locator(".seat bdi")).to_have_text(list(names))
    expect(desktop.locator("[data-hand-over] h2")).to_have_text(f"{names[1]}, your turn")
    expect(desktop.locator(".log")).to_contain_text(f"{names[0]} gained 1 silver.")
    for seat in (1, 2):
        desktop.request.post(f"/web/tables/{table['id']}/resign", data={"seat": seat})
    expect(desktop.locator("[data-result] h2")).to_have_text(f"{names[0]} wins")
    expect(desktop.locator("[data-result]")).to_contain_text(names[2])
