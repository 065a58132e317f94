"""The kernels as WebAssembly: `export` makes the module, and `calling` uses it under Pyodide."""

from collections.abc import Callable
from typing import Any

MODULE_FILE = "kernels.so"
SIGNATURES_FILE = "kernels.json"
# For the process that exports: this machine's own vector instructions must stay out of the code.
ENVIRONMENT = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_BOUNDSCHECK": "0",
    "NUMBA_DISABLE_JIT": "0",
}
# For wasm-ld: a side module, which takes its memory and its few maths functions from Pyodide.
LINKER_FLAGS = (
    "--experimental-pic",
    "-shared",
    "--unresolved-symbols=import-dynamic",
    "--export-dynamic",
    "--strip-all",
)


def name_of(function: Callable[..., Any]) -> str:
    """The name under which an entry's signatures are listed."""
    return f"{function.__module__}.{function.__qualname__}"
