"""Where compiled code is kept between runs.

Numba's own cache misses a change in a function that another file calls, and ignores the
bounds-check flag, so the folder's name covers both.
"""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

ENGINE_ROOM = Path(__file__).parents[1]
_KEY_LENGTH = 16
_COMPLETE = "complete"


@cache
def cache_folder(room: Path) -> Path | None:
    """The folder for the compiled code of one package, or None if it cannot be written."""
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("burgundy", appauthor=False))
    folder = root / f"{room.name}-{_fingerprint(room)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def is_marked_complete(room: Path) -> bool:
    """Whether all of a package's code has been compiled and kept."""
    folder = cache_folder(room)
    return folder is not None and (folder / _COMPLETE).exists()


def mark_complete(room: Path) -> None:
    if folder := cache_folder(room):
        with suppress(OSError):
            (folder / _COMPLETE).touch()


def _fingerprint(room: Path) -> str:
    bounds_check = os.environ.get("NUMBA_BOUNDSCHECK", "")
    digest = hashlib.sha256(f"{room} {sys.version} {version('numba')} {bounds_check}".encode())
    for source in sorted({*ENGINE_ROOM.rglob("*.py"), *room.glob("*.py")}):
        # Numba compiles again when a file's time changes, so the key follows that too.
        digest.update(f"{source.stat().st_mtime_ns}".encode())
        digest.update(source.read_bytes())
    return digest.hexdigest()[:_KEY_LENGTH]
