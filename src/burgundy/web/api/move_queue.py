"""The threads that store moves."""

import asyncio
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

from burgundy.tables.errors import Unavailable
from burgundy.tables.service import TableService
from burgundy.tables.storage.database import PATIENCE
from burgundy.tables.storage.store import Edit
from burgundy.tables.table import Table

_POSTGRESQL_THREADS = 4
_SQLITE_BATCH = 32


@dataclass(frozen=True)
class _Waiting:
    table_id: str
    edit: Edit
    deadline: float
    answer: Future[Table] = field(default_factory=Future)


class MoveQueue:
    """Takes moves in order, on few threads: more would only fight for the GIL.

    SQLite writes one thing at a time, so moves that wait together share one sync to disk.
    PostgreSQL does that by itself.
    """

    def __init__(self, service: TableService, patience: float = PATIENCE) -> None:
        threads, self._batch = (
            (1, _SQLITE_BATCH) if service.database.file else (_POSTGRESQL_THREADS, 1)
        )
        self._threads = ThreadPoolExecutor(threads, "moves")
        self._store = service.store
        self._patience = patience
        self._waiting: deque[_Waiting] = deque()

    async def change(self, table_id: str, edit: Edit) -> Table:
        """Do as `Store.change` when this move's turn comes, or refuse if that took too long."""
        move = _Waiting(table_id, edit, time.monotonic() + self._patience)
        self._waiting.append(move)
        self._threads.submit(self._work)
        return await asyncio.wrap_future(move.answer)

    def close(self) -> None:
        """Finish the moves that have begun."""
        self._threads.shutdown(cancel_futures=True)

    def _work(self) -> None:
        moves = self._take()
        stored: list[Table | None] = [None] * len(moves)
        try:
            if len(moves) > 1:
                stored = self._store.change_together([(move.table_id, move.edit) for move in moves])
        except Exception as error:
            for move in moves:
                move.answer.set_exception(error)
            return
        for move, table in zip(moves, stored, strict=True):
            try:
                move.answer.set_result(table or self._change_alone(move))
            except Exception as error:
                move.answer.set_exception(error)

    def _take(self) -> list[_Waiting]:
        moves: list[_Waiting] = []
        with suppress(IndexError):
            while len(moves) < self._batch:
                move = self._waiting.popleft()
                if move.answer.set_running_or_notify_cancel():
                    moves.append(move)
        return moves

    def _change_alone(self, move: _Waiting) -> Table:
        if time.monotonic() > move.deadline:
            raise Unavailable("server_busy")
        return self._store.change(move.table_id, move.edit)
