"""Take the pictures of the table that the READMEs show.

Run from the checkout: `python -m scripts.screenshots`. A bot plays deal after deal until one comes
to a position worth showing.
"""

import io
import tempfile
from itertools import count
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from burgundy import Game, make_bot
from burgundy.game.game import View
from tests.browser.chromium import launch_chromium
from tests.browser.helpers import DESKTOP, PHONE, Visitors
from tests.browser.table import sit_at
from tests.web.helpers import live_server

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
NAMES = {"en": ("Anne", "Hugo", "Margot", "Remy"), "zh-TW": ("媽媽", "小美", "阿公", "爸爸")}
SCREENS = {"phone": ({**PHONE, "device_scale_factor": 2}, 1), "desktop": (DESKTOP, 4)}
FEWEST_CARDS_SHOWN = {1: 7, 4: 10}
COLOURS = 256


def is_worth_showing(view: View) -> bool:
    """A die is chosen in mid-game, with a triple built and much, but not all, in reach."""
    verbs = [move.verb for move in view.legal_moves()]
    shown = sum(map(len, view.display))
    return (
        view.round in "CD"
        and view.decision is not None
        and view.decision.die is not None
        and not view.bought
        and view.me.score.triples > 0
        and len(view.me.projects) > 1
        and "build" in verbs
        and shown >= FEWEST_CARDS_SHOWN[len(view.players)]
        and shown / 3 <= verbs.count("take") < shown
    )


def find_position(players: int) -> Game:
    bot = make_bot("medium", seed=1)
    for seed in count(1):
        game = Game(players, seed)
        while not game.over:
            view = game.view(game.to_move)
            if is_worth_showing(view):
                return game
            game.play(bot.choose(view))
    raise AssertionError("seeds never run out")


def photograph(page: Page, path: Path) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(COLOURS, kmeans=2).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        live_server(Path(folder)) as url,
        sync_playwright() as playwright,
    ):
        visit = Visitors(launch_chromium(playwright), url)
        for screen, (device, players) in SCREENS.items():
            game = find_position(players)
            for language, names in NAMES.items():
                page = visit(device, language)
                sit_at(page, game, names)
                photograph(page, IMAGES / f"{screen}-{language}.png")


if __name__ == "__main__":
    main()
