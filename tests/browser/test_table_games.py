"""Whole games, played from what is on the screen, with the layout checked at every move."""

import random

import pytest
from playwright.sync_api import Page, expect

from burgundy.game.game import Game
from tests.browser.helpers import DESKTOP, PHONE
from tests.browser.table import (
    ALWAYS_IN_SIGHT,
    LAYOUT_FAULTS,
    WHOLE_TABLE,
    deal,
    skip_moments,
    start,
    visit_table,
)
from tests.web.positions import EAGERNESS

BOT = {"bot": "random"}
MOST_TAPS = 1500
# A moment may begin between a look and its tap, and is then only skipped by that tap.
MOST_IDLE_TAPS = 3
TAP_TIME_MS = 3000

# Waits until there is something to tap, and gives each such thing with the point to tap it at.
CHOICES = f"""async ([inSight, before]) => {{
  const table = document.querySelector('#table');
  const tappable = () => {{
    const [first] = [
      '[data-answer=yes]',
      '.moment',
      '[data-hand-over] button',
      '.tray [data-move], .supply[data-tray] ~ .prompt [data-move]',
      '[data-lit], .prompt [data-move]',
    ].map((selector) => [...document.querySelectorAll(selector)])
      .filter((found) => found.length > 0);
    return first ?? [];
  }};
  const name = ({{ dataset }}) =>
    dataset.answer ?? dataset.move ?? dataset.opens ?? dataset.command ?? dataset.moment;
  const sight = () => `${{table.dataset.version}} ${{tappable().map(name)}}`;
  const lookAgainAt = Date.now() + {TAP_TIME_MS};
  const isReady = () =>
    !table.hasAttribute('data-busy') && tappable().length > 0 &&
    (sight() !== before || Date.now() > lookAgainAt) &&
    !tappable().some((node) => node.matches('[data-deaf]'));
  const deadline = Date.now() + 60000;
  while (!isReady()) {{
    if (document.querySelector('[data-result]')) return null;
    if (Date.now() > deadline) throw new Error(`Stuck at ${{sight()}}`);
    await new Promise((resolve) => setTimeout(resolve, 3));
  }}
  const choices = tappable().map((node) => {{
    const {{ x, y, width, height }} = node.getBoundingClientRect();
    return {{ name: name(node), x: x + width / 2, y: y + height / 2 }};
  }});
  const faults = document.querySelector('dialog[open]') ? [] : ({LAYOUT_FAULTS})(inSight);
  return {{ sight: sight(), choices, faults, focusLost: document.activeElement === document.body }};
}}"""


def play_to_the_end(page: Page, make_choice, in_sight: str) -> None:
    chance, sight, idle_taps = random.Random(1), "", 0
    for _ in range(MOST_TAPS):
        now = page.evaluate(CHOICES, [in_sight, sight])
        if now is None:
            return
        idle_taps += now["sight"] == sight
        assert now["faults"] == [] and idle_taps <= MOST_IDLE_TAPS, now["sight"]
        weights = [EAGERNESS.get(choice["name"].split()[0], 1) for choice in now["choices"]]
        make_choice(chance.choices(now["choices"], weights)[0], now)
        sight = now["sight"]
    raise AssertionError("the game did not end")


def check_the_ending(page: Page, table: dict) -> Game:
    """The final screen agrees with the record, and its rows add up."""
    game = Game.from_record(page.request.get(f"/api/tables/{table['id']}/record").text())
    assert game.over
    winners = " ".join(map(str, game.winners)) or "aaron"
    expect(page.locator("[data-result]")).to_have_attribute("data-result", winners)
    for seat, score in enumerate(game.scores()):
        cells = page.locator(f"[data-result] td:nth-of-type({seat + 1})").all_text_contents()
        *sources, total = map(int, cells)
        assert sum(sources) == total == score.total
    return game


def test_a_solo_game_on_a_phone_in_chinese(visit):
    page = visit(PHONE, "zh-TW")
    table = deal(page, {"name": "媽媽"}, seed="3", options={"play_on": True})
    visit_table(page, table)
    play_to_the_end(page, lambda at, _: page.touchscreen.tap(at["x"], at["y"]), ALWAYS_IN_SIGHT)
    game = check_the_ending(page, table)
    assert {"take", "build", "sell", "buy"} <= {move.verb for move in game.moves}


@pytest.mark.parametrize(
    ("device", "in_sight", "seats"),
    [
        (PHONE, ALWAYS_IN_SIGHT, [{"name": "Anne"}, BOT, {"name": "Bo"}]),
        (DESKTOP, WHOLE_TABLE, [BOT, {"name": "Anne"}, BOT, BOT]),
    ],
    ids=["two people and a bot on a phone", "four seats on a desktop"],
)
def test_a_game_with_company(visit, device, in_sight, seats):
    page = visit(device)
    table = start(page, *seats, seed="11")
    play_to_the_end(page, lambda at, _: page.mouse.click(at["x"], at["y"]), in_sight)
    check_the_ending(page, table)


def test_a_game_for_two_by_keyboard_alone(desktop):
    table = start(desktop, {"name": "Anne"}, BOT, seed="5")
    desktop.keyboard.press("ArrowRight")
    focused = "document.activeElement.dataset.move ?? document.activeElement.dataset.opens"

    def press(wanted: dict, now: dict) -> None:
        assert not now["focusLost"]
        if wanted["name"] == "triple":
            skip_moments(desktop)
            return
        for _ in range(40):
            if desktop.evaluate(focused) == wanted["name"]:
                break
            desktop.keyboard.press("ArrowRight")
        assert desktop.evaluate(focused) == wanted["name"]
        desktop.keyboard.press("Enter")

    play_to_the_end(desktop, press, WHOLE_TABLE)
    check_the_ending(desktop, table)
    expect(desktop.locator("[data-result] h2")).to_be_focused()
