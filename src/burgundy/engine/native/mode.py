"""Whether the kernels are compiled in this process, or are run as the Python that they are."""

import os
from importlib.util import find_spec

_SWITCHED_OFF = os.environ.get("NUMBA_DISABLE_JIT", "") not in ("", "0")

COMPILES = not _SWITCHED_OFF and find_spec("numba") is not None
