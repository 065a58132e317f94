"""Saying that a wait is for the compiler, so that it is not taken for a hang."""

import sys
import threading
from contextlib import suppress

_announced: set[str] = set()
_left_to_the_caller = threading.Event()


def announce(package: str, *, will_be_kept: bool) -> None:
    """Write one line on stderr, the first time that a package's code has to be compiled."""
    if package in _announced or _left_to_the_caller.is_set() or sys.stderr is None:
        return
    _announced.add(package)
    how_often = "only once" if will_be_kept else "each time, as the cache folder is not writable"
    with suppress(OSError, ValueError):
        print(
            f"Compiling {package} for this computer. It can take a minute, {how_often}.",
            file=sys.stderr,
            flush=True,
        )


def leave_to_the_caller() -> None:
    """Say nothing from now on: the program has told its user in its own words."""
    _left_to_the_caller.set()
