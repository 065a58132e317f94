"""Threads for thinking, apart from those that answer requests."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from burgundy.tables.errors import Unavailable
from burgundy.tables.limits import Limits

Answer = TypeVar("Answer")

_QUICK_THREADS = 3
_THINKING_THREADS = 8
_SLOW_THREADS = 2


class Lane:
    """A few threads, and a queue that refuses work once it is full."""

    def __init__(self, name: str, threads: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._capacity = threads + waiting
        self._taken = 0
        self._lock = threading.Lock()

    @property
    def full(self) -> bool:
        """Whether more work would be refused."""
        return self._taken >= self._capacity

    def submit(self, function: Callable[..., Answer], *arguments: Any) -> Future[Answer]:
        """Queue a call, or raise `Unavailable`."""
        with self._lock:
            if self.full:
                raise Unavailable("ai_busy")
            try:
                future = self._pool.submit(function, *arguments)
            except RuntimeError:  # The server is stopping.
                raise Unavailable("ai_busy") from None
            self._taken += 1
        future.add_done_callback(self._release)
        return future

    def close(self) -> None:
        """Drop what waits, and finish what has begun."""
        self._pool.shutdown(cancel_futures=True)

    def _release(self, _future: Future[Any]) -> None:
        with self._lock:
            self._taken -= 1


class WorkQueue:
    """Three lanes, so that a quick bot never waits behind a deep one, nor either for a review."""

    def __init__(self, limits: Limits) -> None:
        self.quick = Lane("quick", _QUICK_THREADS, limits.work_waiting)
        self.thinking = Lane("thinking", _THINKING_THREADS, limits.work_waiting)
        self.slow = Lane("slow", _SLOW_THREADS, limits.slow_work_waiting)

    def submit(
        self, function: Callable[..., Answer], *arguments: Any, slow: bool = False
    ) -> Future[Answer]:
        """Queue a hint, or with `slow` something that takes seconds. May raise `Unavailable`."""
        return (self.slow if slow else self.thinking).submit(function, *arguments)

    def close(self) -> None:
        """Stop every lane."""
        for lane in (self.quick, self.thinking, self.slow):
            lane.close()
