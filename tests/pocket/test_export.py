"""The engine and the search give the same answers in WebAssembly."""

import json
import sys
from pathlib import Path

import pytest

from burgundy.engine.native.webassembly import ENVIRONMENT, LINKER_FLAGS
from burgundy.pocket.building.packs import write_files
from burgundy.pocket.building.runtime import libraries
from burgundy.pocket.building.tools import Tools, run
from tests.engine.stored_games import PLAYTHROUGHS, read
from tests.pocket import in_webassembly
from tests.pocket.sites import application_of

TOY = """
from typing import NamedTuple
import numpy as np
from burgundy.engine.native.compiling import compiled, entry, long_entry

class Pair(NamedTuple):
    half: float
    is_odd: bool

@compiled
def twice(number):
    return 2 * number

@entry
def split(number: int, scale: float):
    return Pair(number * scale / 2, number % 2 == 1), np.int8(-3), np.float32(scale)

@long_entry
def fill(places, grid, is_negative):
    for place in places:
        grid[place, 1] = -twice(place) if is_negative else twice(place)

@entry
def never_called(number: int) -> int:
    return twice(number)

def answers():
    grid = np.zeros((3, 4), np.int16)
    fill(np.array([0, 2], np.intp), grid, True)
    return repr([split(2**40 + 1, 0.5), grid.tolist()])
"""
EXPORT_TOY = """
import sys
from pathlib import Path
folder = Path(sys.argv[1])
sys.path.insert(0, str(folder))
from burgundy.engine.native.webassembly.export import export
from toy import kernels
print(kernels.answers())
export("toy", folder / "toy.o", folder / "burgundy/engine/native/webassembly/kernels.json")
"""
CALL_TOY = """
import logging, sys
sys.path[:0] = sys.argv[1:]
logging.basicConfig(stream=sys.stdout)
from toy import kernels
print(kernels.answers())
print(kernels.never_called(21))
"""


@pytest.fixture(scope="module")
def both(site, tmp_path_factory):
    tools, folder, playthroughs = Tools(), tmp_path_factory.mktemp("app"), PLAYTHROUGHS[0].parent
    write_files(folder, application_of(site))
    script = Path(in_webassembly.__file__)
    output = tools.run_under_pyodide(script, playthroughs, libraries(tools), folder)
    assert output.startswith("{"), output[:500]
    return json.loads(in_webassembly.findings(playthroughs)), json.loads(output)


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_a_playthrough_gives_the_same_moves_and_scores(both, path):
    native, exported = (findings["playthroughs"][path.stem] for findings in both)
    game, lines, winners = read(path)
    stored = [
        [int(seat), legal.split(", "), [int(score) for score in scores.split()][: game.players]]
        for seat, _, scores, legal in lines
    ]
    found = [
        [seat, sorted(legal), scores[: game.players]]
        for seat, legal, scores, _ in exported["positions"]
    ]
    assert found == [[seat, sorted(legal), scores] for seat, legal, scores in stored]
    assert exported["winners"] == winners
    assert exported == native


def test_bots_and_coach_think_alike(both):
    native, exported = (findings["thoughts"] for findings in both)
    assert exported["turns"] == native["turns"]
    assert exported["hint"] == native["hint"]
    assert (exported["glance"], exported["lines"]) == (native["glance"], native["lines"])
    # This machine may fuse a multiplication with an addition, which WebAssembly does not.
    assert exported["chances"] == pytest.approx(native["chances"], abs=0.05)


def test_any_entry_is_exported_with_the_signature_that_it_was_called_with(site, tmp_path):
    tools, module = Tools(), tmp_path / "burgundy/engine/native/webassembly/kernels.so"
    write_files(tmp_path, application_of(site))
    # Natively the package is the installed one, and not this copy of byte code.
    write_files(tmp_path, {"toy/kernels.py": TOY.encode(), "call.py": CALL_TOY.encode()})
    script = "import burgundy\n" + EXPORT_TOY
    environment = ENVIRONMENT | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    native = run("export", [sys.executable, "-c", script, tmp_path], environment)
    run("link", [*tools.linker(), *LINKER_FLAGS, "-o", module, tmp_path / "toy.o"])
    exported = tools.run_under_pyodide(tmp_path / "call.py", libraries(tools), tmp_path)
    assert "Pair(half=274877906944.25, is_odd=True), -3, 0.5" in native
    assert exported.splitlines() == [native.strip(), "42"]
