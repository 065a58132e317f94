"""Threads for one kind of work."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from burgundy.tables.errors import Unavailable
from burgundy.tables.host import Answer


class ThreadLane:
    """A few threads, and a queue that refuses work once it is full."""

    def __init__(self, name: str, threads: int, waiting: float, refusal: str) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._capacity = threads + waiting
        self._refusal = refusal
        self._taken = 0
        self._lock = threading.Lock()

    @property
    def full(self) -> bool:
        """Whether more work would be refused."""
        return self._taken >= self._capacity

    def submit(self, work: Callable[[], Answer]) -> Future[Answer]:
        """Queue work, or raise `Unavailable`."""
        with self._lock:
            if self.full:
                raise Unavailable(self._refusal)
            try:
                future = self._pool.submit(work)
            except RuntimeError:  # The server is stopping.
                raise Unavailable(self._refusal) from None
            self._taken += 1
        future.add_done_callback(self._release)
        return future

    def close(self) -> None:
        """Drop what waits, and finish what has begun."""
        self._pool.shutdown(cancel_futures=True)

    def _release(self, _future: Future[Any]) -> None:
        with self._lock:
            self._taken -= 1
