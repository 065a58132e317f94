"""Clearing away compiled code that nothing will ask for again."""

import atexit
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

_IN_USE = "in-use"
# Another install's folder may be wanted again, unless it has lain untouched for this long.
_ABANDONED_SECONDS = 90 * 24 * 60 * 60


def hold(folder: Path) -> None:
    """Note that a folder is used today, and keep it from being cleared while this process runs."""
    marker = os.open(folder / _IN_USE, os.O_RDWR | os.O_CREAT)
    atexit.register(os.close, marker)
    with suppress(OSError):  # Some network drives have no locks.
        os.utime(folder / _IN_USE)
        _lock(marker, alone=False)


def clear_if_spent(folder: Path, *, superseded: bool) -> None:
    """Remove a folder that is superseded or abandoned, unless a process still holds it."""
    with suppress(OSError):
        if superseded or _idle_seconds(folder) > _ABANDONED_SECONDS:
            _take_marker(folder / _IN_USE)
            shutil.rmtree(folder)


def _idle_seconds(folder: Path) -> float:
    return time.time() - max(path.stat().st_mtime for path in (folder, *folder.iterdir()))


def _take_marker(path: Path) -> None:
    """Raises `OSError` if it is held. Windows has no shared lock, but removes no open file."""
    with suppress(FileNotFoundError):
        with path.open("r+b") as marker:
            _lock(marker.fileno(), alone=True)
        path.unlink()


def _lock(descriptor: int, *, alone: bool) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
