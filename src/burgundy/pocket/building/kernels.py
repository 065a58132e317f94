"""The engine and the search as one WebAssembly module."""

import sys
from pathlib import Path

from burgundy.engine.native.webassembly import (
    ENVIRONMENT,
    LINKER_FLAGS,
    MODULE_FILE,
    SIGNATURES_FILE,
)
from burgundy.pocket.building.tools import Tools, run

_OBJECT_FILE = "kernels.o"


def build_kernels(tools: Tools, folder: Path) -> None:
    """Write the module and its signatures. Numba reads its settings once, hence a new process."""
    # Two processes that compile for different processors at once would mix up one cache's files.
    cache = {"NUMBA_CACHE_DIR": str(tools.kept("compiled", "", lambda _folder: None))}
    run("numba", [sys.executable, "-m", __name__, folder], ENVIRONMENT | cache)
    object_file = folder / _OBJECT_FILE
    run("wasm-ld", [*tools.linker(), *LINKER_FLAGS, "-o", folder / MODULE_FILE, object_file])
    object_file.unlink()


def _export(folder: Path) -> None:
    from burgundy.ai import warm_up as bots
    from burgundy.engine.native.webassembly.export import export
    from burgundy.game import warm_up as engine

    engine.warm_up()
    bots.warm_up()
    export("burgundy", folder / _OBJECT_FILE, folder / SIGNATURES_FILE)


if __name__ == "__main__":
    _export(Path(sys.argv[1]))
