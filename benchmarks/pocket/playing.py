"""Taps and changes of page against the local server, the AI against native code, and memory."""

import random
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.hosting.bench import MEGABYTE
from benchmarks.pocket import thinking
from benchmarks.pocket.stage import Stage, spread
from tests.browser.helpers import Server
from tests.browser.table import deal, start, visit_table
from tests.pocket.framed import FramedPage, launch
from tests.pocket.kills import browser_process
from tests.pocket.player import MAKE_A_MOVE

TAPS_PER_RUN = 20
TAPS_NOT_COUNTED = 10
PAUSE_MS = 150
GAMES = 10
PAGES = ("/", "/new", "/history", "/rules")
MOST_STILL_MS = 250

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
# The longest wait between two frames while a request is answered.
STILLNESS = """async (url) => {
  let [longest, last, isDone] = [0, performance.now(), false];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (!isDone) requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  const answer = await (await fetch(url, { method: 'POST' })).text();
  isDone = true;
  if (!answer.includes('"html"')) throw new Error(answer.slice(-200));
  return longest;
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


def memory(stage: Stage) -> None:
    with stage.browser() as (context, profile):
        page = launch(context, stage.host.url)
        for game in range(GAMES):
            table_id = _play_a_game(page, seed=game)
        stillness = page.evaluate(
            STILLNESS, page.address_of(f"/web/tables/{table_id}/review?seat=0")
        )
        page.goto("/")
        page.wait_for_timeout(5000)
        renderers = [
            process.memory_full_info().uss
            for process in browser_process(profile).children(recursive=True)
            if "--type=renderer" in " ".join(process.cmdline())
        ]
    stage.report("the page's longest standstill in a review", stillness, "ms", MOST_STILL_MS)
    name = f"the private memory of the page's process, after {GAMES} games and a review"
    stage.report(name, max(renderers) / MEGABYTE, "MB", most=250)


def _play_a_game(page: FramedPage, seed: int) -> str:
    """Against `hard`, with the table open and drawing each move."""
    table, chance = (
        deal(page, {"name": "Ann"}, {"bot": "hard"}, seed=str(seed)),
        random.Random(seed),
    )
    visit_table(page, table)
    path = f"/api/tables/{table['id']}"
    bearer = {"Authorization": f"Bearer {table['seats'][0]['token']}"}
    state = page.request.get(path, headers=bearer).json()
    while not state["over"]:
        if state["legal_moves"]:
            move = {"move": chance.choice(state["legal_moves"]), "version": state["version"]}
            state = page.request.post(f"{path}/moves", move, bearer).json()
        else:
            state = page.request.get(path, headers=bearer).json()
    page.goto("/")
    return table["id"]
