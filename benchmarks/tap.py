"""How soon a tap shows its result, and how much a first load fetches.

Run from the checkout: `python -m benchmarks.tap [--taps 300]`. It plays solo games in Chromium at
phone size, with motion on, against `burgundy serve` on this machine. It exits with 1 if a mark is
missed.
"""

import argparse
import random
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.helpers import PHONE, Server, Visitors
from tests.browser.table import deal, tap, visit_table

MOST_TAP_MS = 100
MOST_FIRST_LOAD_KB = 500
TAPS_NOT_COUNTED = 5
PAUSE_MS = 250

# From the click's own time stamp to the frame that shows the next version, once it is painted.
TIME_TAPS = """() => {
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let tapped = null;
  const onClick = ({ target, timeStamp }) => {
    const { version } = document.querySelector('#table').dataset;
    if (target.closest('[data-move]')) tapped = { timeStamp, version };
  };
  document.addEventListener('click', onClick, { capture: true });
  document.addEventListener('table:drawn', ({ detail }) => {
    if (!tapped || String(detail.state.version) === tapped.version) return;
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


def time_taps(page: Page, wanted: int) -> tuple[list[float], list[float]]:
    """Milliseconds for each tap, and for an empty request and frame after each."""
    chance = random.Random(1)
    taps: list[float] = []
    floors: list[float] = []
    while len(taps) < wanted + TAPS_NOT_COUNTED:
        seed = str(chance.getrandbits(32))
        table = deal(page, {"name": "Red"}, seed=seed, difficulty="gentle")
        visit_table(page, table)
        page.evaluate(TIME_TAPS)
        while len(taps) < wanted + TAPS_NOT_COUNTED:
            shown = page.request.get(f"/web/tables/{table['id']}").json()["table"]
            moves = [choice["move"] for choice in shown["choices"] if "warning" not in choice]
            if not moves:
                break
            tap(page, chance.choice(moves))
            taps.append(page.evaluate("lastTap"))
            floors.append(page.evaluate(TIME_NOTHING))
            page.wait_for_timeout(PAUSE_MS)
    return taps[TAPS_NOT_COUNTED:], floors[TAPS_NOT_COUNTED:]


def percentile_95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=300)
    wanted = parser.parse_args().taps
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder))
        server.start()
        try:
            visit = Visitors(launch_chromium(playwright), server.url)
            page = visit(PHONE, "zh-TW", reduced_motion="no-preference")
            loads_well = first_load(page, server.url)
            taps, floors = time_taps(page, wanted)
        finally:
            server.stop()
    for name, times in (("tap to painted result", taps), ("empty request and a frame", floors)):
        median, slow = statistics.median(times), percentile_95(times)
        print(f"{name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms ({len(times)} times)")
    print(f"ratio of the 95th percentiles: {percentile_95(taps) / percentile_95(floors):.1f}")
    return 0 if loads_well and percentile_95(taps) < MOST_TAP_MS else 1


if __name__ == "__main__":
    sys.exit(main())
