"""Named memory that two processes share, and that leaves no file behind.

Python's own `SharedMemory` starts a tracker process, which warns when a process is killed.
"""

import mmap
import sys
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path


def create(size: int) -> tuple[str, mmap.mmap]:
    """New memory, all zero, and the name by which another process can `attach` to it."""
    name = f"burgundy-arena-{uuid.uuid4().hex}"
    if sys.platform != "win32":
        path = Path(tempfile.gettempdir()) / name
        path.write_bytes(bytes(size))
        name = str(path)
    return name, attach(name, size)


def attach(name: str, size: int) -> mmap.mmap:
    if sys.platform == "win32":
        # Windows cannot delete a file that is mapped, but it can name memory without one.
        return mmap.mmap(-1, size, tagname=name)
    with Path(name).open("r+b") as file:
        return mmap.mmap(file.fileno(), size)


def forget(name: str) -> None:
    """Give up the name. Whoever is attached keeps the memory."""
    if sys.platform != "win32":
        with suppress(OSError):
            Path(name).unlink()
