"""How soon a tap shows its result, and how much a first load fetches.

Run from the checkout: `python -m benchmarks.tap [--taps 200] [--runs 5]`. It plays solo games in
Chromium at phone size, with motion and sound on, against `burgundy serve` on this machine. It exits
with 1 if a mark is missed.
"""

import argparse
import random
import statistics
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from burgundy import Game
from burgundy.game.options import Options
from tests.browser.chromium import launch_chromium
from tests.browser.helpers import PHONE, Server, Visitors
from tests.browser.table import deal, tap, visit_table
from tests.web.positions import eager_move

MOST_RATIO = 1.5
MOST_FIRST_LOAD_KB = 500
TAPS_NOT_COUNTED = 5
PAUSE_MS = 250

# From the click's own time stamp to the frame that shows its result, once that is painted.
TIME_TAPS = """() => {
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const shown = () => `${document.querySelector('#table').dataset.version}
    ${document.querySelector('[data-picked]')?.dataset.key}`;
  let tapped = null;
  const onClick = ({ target, timeStamp }) => {
    if (target.closest('[data-move]')) tapped = { timeStamp, before: shown() };
  };
  document.addEventListener('click', onClick, { capture: true });
  document.addEventListener('table:drawn', () => {
    if (!tapped || shown() === tapped.before) return;
    const { timeStamp } = tapped;
    tapped = null;
    window.lastTap = painted().then(() => performance.now() - timeStamp);
  });
}"""
# The least that any tap could take here: one request that does nothing, and one frame.
TIME_NOTHING = """async () => {
  const start = performance.now();
  await fetch('/healthz');
  await painted();
  return performance.now() - start;
}"""
FETCHED = """() => ['navigation', 'resource']
  .flatMap((type) => performance.getEntriesByType(type))
  .map(({ name, transferSize, decodedBodySize }) => [name, transferSize, decodedBodySize])"""


def first_load(page: Page, url: str) -> bool:
    """Open a table with an empty cache, and say whether it keeps to the marks."""
    visit_table(page, deal(page, {"name": "Red"}))
    page.wait_for_load_state("networkidle")
    names, sent, unpacked = zip(*page.evaluate(FETCHED), strict=True)
    foreign = [name for name in names if not name.startswith(url)]
    print(
        f"first load: {len(names)} requests, {sum(sent) / 1000:.0f} kB sent "
        f"({sum(unpacked) / 1000:.0f} kB unpacked), {len(foreign)} to other hosts"
    )
    return sum(sent) < MOST_FIRST_LOAD_KB * 1000 and not foreign


@dataclass
class Run:
    """Milliseconds for each tap, and for an empty request and a frame after each."""

    taps: list[float] = field(default_factory=list)
    sent_taps: list[float] = field(default_factory=list)
    """Those that needed the server: all but picking a hand card."""
    floors: list[float] = field(default_factory=list)


def time_taps(page: Page, wanted: int, chance: random.Random) -> Run:
    run, made = Run(), 0
    while len(run.taps) < wanted:
        game = Game(1, chance.getrandbits(32), options=Options(play_on=True))
        options = game.options.to_dict()
        visit_table(page, deal(page, {"name": "Red"}, seed=str(game.seed), options=options))
        page.evaluate(TIME_TAPS)
        while len(run.taps) < wanted and not game.over:
            move = eager_move(game.view(0), chance)
            game.play(move)
            tap(page, move)
            taken, floor = page.evaluate("lastTap"), page.evaluate(TIME_NOTHING)
            page.wait_for_timeout(PAUSE_MS)
            if (made := made + 1) > TAPS_NOT_COUNTED:
                run.taps.append(taken)
                run.floors.append(floor)
                run.sent_taps += [] if move.verb == "play" else [taken]
    return run


def percentile_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def report(runs: list[Run]) -> float:
    """Print the median over the runs of each figure, and give the ratio for all taps."""
    names = {"taps": "every tap", "sent_taps": "taps that send", "floors": "request and frame"}
    ratios = {}
    for part, name in names.items():
        times = [getattr(run, part) for run in runs]
        middle = statistics.median(map(statistics.median, times))
        slow = statistics.median(map(percentile_95, times))
        each = [percentile_95(getattr(run, part)) / percentile_95(run.floors) for run in runs]
        ratios[part] = statistics.median(each)
        print(
            f"{name}: median {middle:.0f} ms, 95th percentile {slow:.0f} ms, "
            f"ratio {ratios[part]:.2f} ({min(each):.2f} to {max(each):.2f})"
        )
    return ratios["taps"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=200)
    parser.add_argument("--runs", type=int, default=5)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        server.start()
        try:
            visit = Visitors(launch_chromium(playwright), server.url)
            page = visit(PHONE, "zh-TW", reduced_motion="no-preference")
            loads_well = first_load(page, server.url)
            runs = [time_taps(page, wanted.taps, random.Random(run)) for run in range(wanted.runs)]
        finally:
            server.stop()
    return 0 if report(runs) <= MOST_RATIO and loads_well else 1


if __name__ == "__main__":
    sys.exit(main())
