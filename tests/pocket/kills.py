"""Kill the whole browser in mid-play, start it again, and look for every move that it had shown."""

import random
from contextlib import suppress
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Error, Playwright

from tests.browser.chromium import launch_profile
from tests.browser.table import deal
from tests.pocket.framed import FramedPage, launch
from tests.pocket.player import MAKE_A_MOVE

LONGEST_LIFE = 1.5
PATIENCE = 30
SEATS = ({"name": "Ann"}, {"bot": "easy"})
# Each version is reported in the very task that draws it.
PLAY_ON = f"""() => {{
  const table = document.querySelector('#table');
  const report = () => console.log('shown', table.dataset.version);
  new MutationObserver(report).observe(table, {{ attributeFilter: ['data-version'] }});
  report();
  (async () => {{ while (await ({MAKE_A_MOVE})()); }})();
}}"""


class KillTrial:
    """One browser profile, which plays one game after another through all its deaths."""

    def __init__(self, playwright: Playwright, profile: Path, url: str, seed: int = 0) -> None:
        self._playwright, self._profile, self._url = playwright, profile, url
        self._chance = random.Random(seed)
        self._table: dict | None = None
        self._moves: list[str] = []
        self._shown = 0
        self.versions_shown = 0

    def install(self) -> None:
        with self._open() as context:
            self._check(launch(context, self._url))

    def live_and_die(self) -> None:
        """Check the last life's moves, play on, and be killed: at random, or as a move appears."""
        context = self._open()
        page = launch(context, self._url)
        before = self._check(page)
        context.on("console", self._note)
        processes = self._processes()
        page.goto(f"/tables/{self._table['id']}")
        page.evaluate(PLAY_ON)
        page.wait_for_timeout(1000 * self._chance.uniform(0, LONGEST_LIFE))
        if self._shown <= before or self._chance.random() < 1 / 2:
            with suppress(Error):  # The game may have ended.
                context.wait_for_event("console", timeout=5000)
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(processes[:1], timeout=PATIENCE)
        # Whatever it had reported is read now. Closing a dead browser could wait for ever.
        with suppress(Error):
            context.wait_for_event("close", timeout=1000)
        self.versions_shown += max(0, self._shown - before)

    def finish(self) -> None:
        self.install()

    def _open(self) -> BrowserContext:
        return launch_profile(self._playwright, self._profile, reduced_motion="reduce")

    def _check(self, page: FramedPage) -> int:
        """Give the stored version of the game to play on in."""
        if self._table:
            stored = self._stored(page)
            assert stored["version"] >= self._shown, (
                f"shown {self._shown}, kept {stored['version']}"
            )
            assert stored["moves"][: len(self._moves)] == self._moves
            self._moves = stored["moves"]
            if not stored["over"]:
                return stored["version"]
        self._table, self._moves, self._shown = deal(page, *SEATS), [], 0
        return self._stored(page)["version"]

    def _stored(self, page: FramedPage) -> dict:
        bearer = {"Authorization": f"Bearer {self._table['seats'][0]['token']}"}
        answer = page.request.get(f"/api/tables/{self._table['id']}", headers=bearer)
        assert answer.ok, answer.text()
        return answer.json()

    def _note(self, message) -> None:
        word, _, version = message.text.partition(" ")
        if word == "shown":
            self._shown = max(self._shown, int(version))

    def _processes(self) -> list[psutil.Process]:
        """The browser that this trial has started, and its helpers."""
        browser = browser_process(self._profile)
        return [browser, *browser.children(recursive=True)]


def browser_process(profile: Path) -> psutil.Process:
    """The main process of the browser that this process has started on a profile."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            command = " ".join(process.cmdline())
            if f"--user-data-dir={profile}" in command and "--type=" not in command:
                return process
    raise LookupError(f"No browser of ours runs on {profile}")
