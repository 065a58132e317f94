"""Taps and changes of page against the local server, and the AI against native code."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.pocket import thinking
from benchmarks.pocket.stage import Stage, spread
from tests.browser.helpers import Server
from tests.browser.table import start
from tests.pocket.framed import launch
from tests.pocket.player import MAKE_A_MOVE

TAPS_PER_RUN = 20
TAPS_NOT_COUNTED = 10
PAUSE_MS = 150
PAGES = ("/", "/new", "/history", "/rules")

LOAD_TIME = "() => performance.getEntriesByType('navigation')[0].loadEventEnd"
START_THINKER = """async (source) => {
  const neighbour = document.querySelector('[href$="saves.js"]').href;
  const runtime = new URL('../workers/runtime.js', neighbour);
  const script = `import { loadPython } from '${runtime}';
    const python = loadPython();
    onmessage = async ({ data }) => postMessage((await python).runPython(data));`;
  const file = new Blob([script], { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(file), { type: 'module' });
  window.think = (code) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(code);
  });
  await think(source);
}"""


def against_the_server(stage: Stage) -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            with stage.browser(base_url=server.url) as (context, _):
                pages = [launch(context, stage.host.url), context.new_page()]
                _taps(stage, pages)
                _changes_of_page(stage, pages)
        finally:
            server.stop()


def _taps(stage: Stage, pages: list[Page]) -> None:
    drawn, painted = ([], []), ([], [])
    for number in range(TAPS_NOT_COUNTED + TAPS_PER_RUN * stage.runs):
        for side, page in enumerate(pages):
            page.bring_to_front()
            while not (
                page.locator("[data-version]").count() and (tap := page.evaluate(MAKE_A_MOVE))
            ):
                start(page, {"name": "Ann"}, difficulty="gentle", seed=str(number))
            if number >= TAPS_NOT_COUNTED:
                drawn[side].append(tap["drawn"] - tap["tapped"])
                painted[side].append(tap["painted"] - tap["tapped"])
            page.wait_for_timeout(PAUSE_MS)
    stage.compare("a tap to its painted result, against the server", *painted, most=1)
    print(f"  before the browser paints: {spread(drawn[0])} against {spread(drawn[1])}")


def _changes_of_page(stage: Stage, pages: list[Page]) -> None:
    tables = [f"/tables/{start(page, {'name': 'Ann'})['id']}" for page in pages]
    times = ([], [])
    for run in range(1 + stage.runs):
        for path in (*PAGES, None):
            for side, page in enumerate(pages):
                page.bring_to_front()
                page.goto(path or tables[side])
                page.wait_for_timeout(PAUSE_MS)
                if run:
                    times[side].append(page.evaluate(LOAD_TIME))
    stage.compare("a change of page, against the server", *times, most=1)


def against_native_code(stage: Stage) -> None:
    with stage.browser(bypass_csp=True) as (context, _):
        tab = launch(context, stage.host.url).tab
        tab.evaluate(START_THINKER, Path(thinking.__file__).read_text("utf-8"))
        for task in thinking.TASKS:
            ours, native = [], []
            for seed in range(1 + stage.runs):
                code = f"milliseconds({task!r}, {seed})"
                ours.append(tab.evaluate("(code) => think(code)", code))
                native.append(thinking.milliseconds(task, seed))
            stage.compare(f"{task}, against native code", ours[1:], native[1:], most=3)
