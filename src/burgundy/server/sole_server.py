"""One SQLite file has one server. The system drops the lock however that server ends."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from burgundy.tables.errors import Conflict, Unavailable

_PATIENCE = 5.0
_PAUSE = 0.1
_STOPPING_TIME = 1.0


@contextmanager
def sole_server(file: Path) -> Iterator[None]:
    """Be the file's server, or raise `Conflict` with the `url` of the one that is."""
    lock = FileLock(f"{file}.server.lock")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=_STOPPING_TIME)
        _address_file(file).unlink(missing_ok=True)
    except Timeout:
        raise Conflict("already_serving", database=str(file), url=_read_address(file)) from None
    except OSError as error:
        raise Unavailable("cannot_write", path=str(file), reason=str(error)) from None
    try:
        yield
    finally:
        with suppress(OSError):
            _address_file(file).unlink()
        lock.release()


def leave_address(file: Path, url: str) -> None:
    """Let a second start find this server. A full disk is no reason not to serve."""
    with suppress(OSError):
        _address_file(file).write_text(url, encoding="utf-8")


def _address_file(file: Path) -> Path:
    return Path(f"{file}.server.url")


def _read_address(file: Path) -> str:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError):
            if url := _address_file(file).read_text(encoding="utf-8"):
                return url
        time.sleep(_PAUSE)
    return "?"
