"""The threads that store moves."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from burgundy.game.errors import BurgundyError
from burgundy.tables.errors import Unavailable
from burgundy.tables.host import Answer
from burgundy.tables.storage.database import PATIENCE, Database

_POSTGRESQL_THREADS = 4
_SQLITE_BATCH = 32


@dataclass(frozen=True)
class _Tap:
    work: Callable[[], Any]
    deadline: float
    answer: Future[Any] = field(default_factory=Future)

    def attempt(self) -> Callable[[], None]:
        """Do the work, and give what tells its outcome. Trouble with the database is raised."""
        if time.monotonic() > self.deadline:
            return partial(self.answer.set_exception, Unavailable("server_busy"))
        try:
            return partial(self.answer.set_result, self.work())
        except Unavailable:
            raise
        except BurgundyError as refusal:
            return partial(self.answer.set_exception, refusal)


class MoveLane:
    """Takes moves in order, on few threads: more would only fight for the GIL.

    SQLite writes one thing at a time, so moves that wait together share one sync to disk.
    PostgreSQL does that by itself.
    """

    full = False  # A move that waits too long is refused instead.

    def __init__(self, database: Database, patience: float = PATIENCE) -> None:
        threads, self._batch = (1, _SQLITE_BATCH) if database.file else (_POSTGRESQL_THREADS, 1)
        self._threads = ThreadPoolExecutor(threads, "moves")
        self._database = database
        self._patience = patience
        self._waiting: deque[_Tap] = deque()

    def submit(self, work: Callable[[], Answer]) -> Future[Answer]:
        """Queue work. Its answer comes only once all that it wrote is on disk."""
        tap = _Tap(work, time.monotonic() + self._patience)
        self._waiting.append(tap)
        try:
            self._threads.submit(self._work)
        except RuntimeError:  # The server is stopping.
            self._refuse_waiting()
        return tap.answer

    def close(self) -> None:
        """Finish the moves that have begun, and refuse the others."""
        self._threads.shutdown(cancel_futures=True)
        self._refuse_waiting()

    def _refuse_waiting(self) -> None:
        while taps := self._take():
            for tap in taps:
                tap.answer.set_exception(Unavailable("server_busy"))

    def _work(self) -> None:
        taps = self._take()
        try:
            with self._database.writing() if len(taps) > 1 else nullcontext():
                outcomes = [tap.attempt() for tap in taps]
        except Exception as error:
            outcomes = [partial(tap.answer.set_exception, error) for tap in taps]
        for tell in outcomes:
            tell()

    def _take(self) -> list[_Tap]:
        taps: list[_Tap] = []
        with suppress(IndexError):
            while len(taps) < self._batch:
                tap = self._waiting.popleft()
                if tap.answer.set_running_or_notify_cancel():
                    taps.append(tap)
        return taps
