"""Time every page and route for a new player and for a household, in turns, in both hosts.

Run from the checkout: `python -m benchmarks.pages [--runs 7] [--only server pocket file]`.
Times are those that a page in Chromium sees. `file` is the server's CPU for adding and saving the
household's file, beside the last release's. It exits with 1 if a route is left out or too slow.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

import httpx
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.ai.releases import LAST_RELEASE, environment_of
from benchmarks.hosting.bench import compile_everything
from benchmarks.pages.household import GAMES, PAD_GAMES, household_file
from benchmarks.pages.tour import TOURS
from benchmarks.pages.visitor import Visitor, all_routes
from tests.browser.chromium import launch_chromium
from tests.browser.helpers import Server, Visitors
from tests.pocket.framed import PocketVisitors
from tests.pocket.sites import FileHost, built_site
from tests.promises import telling
from tests.promises.product import asker, new_cookie

PARTS = (*TOURS, "file")
MOST_RATIO = 2
FILE_PATH = "/web/games-file"
COMPILE = """
from burgundy.ai import warm_up as ai
from burgundy.game import warm_up as engine
engine.warm_up()
ai.warm_up()
"""
NOT_TOURED = {
    ("POST", f"{FILE_PATH}/save"): "it grows with the games; see `file`",
    ("POST", FILE_PATH): "likewise",
    ("POST", "/web/phones"): "it would open this machine to its network",
}


@contextmanager
def new_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def new_page(browser: Browser, host: str) -> Iterator[Page]:
    """With a database and a process of its own."""
    with new_server() if host == "server" else FileHost(built_site()) as running:
        visit = (Visitors if host == "server" else PocketVisitors)(browser, running.url)
        yield visit()
        visit.close()


def time_routes(host: str, runs: int) -> bool:
    """Whether all is well. The first tour only warms up."""
    routes = all_routes()
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = launch_chromium(playwright)
        newcomer, household = (
            Visitor(stack.enter_context(new_page(browser, host)), routes) for _ in range(2)
        )
        telling.add_file(household.text, household_file())
        household.text(f"{FILE_PATH}/save", {})
        file_times = {name: sum(times) for name, times in household.times.items()}
        for run in range(runs + 1):
            for step in TOURS[host]:
                for visitor in (newcomer, household) if run % 2 else (household, newcomer):
                    step(visitor)
            if run == 0:
                newcomer.times.clear()
                household.times.clear()

    print(f"\n{host}, {runs} tours: ratio of medians; household and new player in ms; requests")
    ratios = {
        name: median(times) / median(newcomer.times[name])
        for name, times in household.times.items()
    }
    for name in sorted(ratios, key=ratios.get, reverse=True):
        ours, theirs = household.times[name], newcomer.times[name]
        figures = f"{ratios[name]:6.2f} {median(ours):8.1f} {median(theirs):8.1f} {len(ours):5}"
        print(f"{figures}  {name}{'  MISSED' if ratios[name] > MOST_RATIO else ''}")
    for name, milliseconds in file_times.items():
        print(f"Once, for the household: {name}, {milliseconds:.0f} ms")

    toured = {tuple(name.split()[:2]) for name in ratios}
    left_out = set(routes) - toured - NOT_TOURED.keys() if host == "server" else set()
    for method, path in sorted(left_out):
        print(f"LEFT OUT: {method} {path}")
    return not left_out and max(ratios.values()) <= MOST_RATIO


def time_the_file(runs: int) -> None:
    content, seconds = household_file(), defaultdict(list)
    with environment_of(LAST_RELEASE) as of_release:
        subprocess.run([sys.executable, "-c", COMPILE], env=of_release, check=True)
        for _ in range(runs):
            for version, environment in ((LAST_RELEASE, of_release), ("today", {})):
                with patch.dict(os.environ, environment), new_server() as server:
                    for deed, cost in _add_and_save(server, content, version).items():
                        seconds[deed, version].append(cost)
    print(f"\nThe household's file, {runs} runs: median seconds of the server's CPU")
    for deed in ("adding", "saving"):
        now, then = median(seconds[deed, "today"]), median(seconds[deed, LAST_RELEASE])
        print(f"{deed}: {now:.2f} against {then:.2f} in {LAST_RELEASE}: {now / then:.2f} times")


def _add_and_save(server: Server, content: str, version: str) -> dict[str, float]:
    def cpu() -> float:
        times = psutil.Process(server.process.pid).cpu_times()
        return times.user + times.system

    with httpx.Client(base_url=server.url, timeout=None, trust_env=False) as client:
        ask, is_today = asker(client, new_cookie(client)), version != LAST_RELEASE
        start = cpu()
        answer = telling.add_file(ask, content) if is_today else json.loads(ask(FILE_PATH, content))
        added = cpu()
        if is_today:
            ask(f"{FILE_PATH}/save", {})
        else:
            ask(FILE_PATH)
        saved = cpu()
    assert answer["added"] == GAMES + PAD_GAMES
    return {"adding": added - start, "saving": saved - added}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    compile_everything()
    verdicts = [time_routes(host, options.runs) for host in TOURS if host in options.only]
    if "file" in options.only:
        time_the_file(options.runs)
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
