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
from tests.browser.table import sit_at, tap
from tests.web.helpers import live_server

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
NAMES = {"en": ("Anne", "Hugo", "Margot", "Remy"), "zh-TW": ("媽媽", "小美", "阿公", "爸爸")}
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 780}, "device_scale_factor": 2}
SCREENS = {"phone": (TALL_PHONE, 1), "desktop": (DESKTOP, 2)}
FEWEST_CARDS_SHOWN = 6
FEWEST_KINDS_BUILT = 6
COLOURS = 256
SETTLING_MS = 1000


def is_worth_showing(view: View) -> bool:
    """A hand card is picked late in a game, with a full estate and much, but not all, in reach."""
    verbs = [move.verb for move in view.legal_moves()]
    shown = sum(map(len, view.display))
    return (
        view.round in "DE"
        and view.decision is not None
        and view.decision.die is not None
        and not view.bought
        and len({stack.kind for stack in view.me.estate}) >= FEWEST_KINDS_BUILT
        and len(view.me.projects) > 1
        and "build" in verbs
        and shown >= FEWEST_CARDS_SHOWN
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
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(SETTLING_MS)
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
                sit_at(page, game.rewound(len(game.moves) - 1), names)
                tap(page, game.moves[-1])
                photograph(page, IMAGES / f"{screen}-{language}.png")


if __name__ == "__main__":
    main()
