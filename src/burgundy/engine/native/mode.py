"""How the kernels run in this process: compiled here, as WebAssembly, or as plain Python."""

import os
import sys
from importlib.util import find_spec

_SWITCHED_OFF = os.environ.get("NUMBA_DISABLE_JIT", "") not in ("", "0")

COMPILES = not _SWITCHED_OFF and find_spec("numba") is not None
IN_WEBASSEMBLY = sys.platform == "emscripten"
