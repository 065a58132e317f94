"""Who is connected to each table, across all workers. Nothing of it is stored.

A worker says who is with it whenever that changes, and that it is alive every few seconds.
"""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from burgundy.tables.errors import Unavailable
from burgundy.tables.service import TableService

_HEARTBEAT = 5.0
_PRESUMED_DEAD = 4 * _HEARTBEAT
_TABLES_IN_A_MESSAGE = 100  # NOTIFY carries 8,000 bytes.
_GATHERING_PAUSE = 0.05


@dataclass(frozen=True)
class Company:
    """The seats that are connected, and the number of spectators."""

    seats: frozenset[int] = frozenset()
    spectators: int = 0

    def __add__(self, other: "Company") -> "Company":
        return Company(self.seats | other.seats, self.spectators + other.spectators)


NOBODY = Company()


class Presence:
    """This worker's company at each table, and what the other workers said of theirs."""

    def __init__(self, service: TableService, on_change: Callable[[str], None]) -> None:
        self._service = service
        self._on_change = on_change
        self._name = secrets.token_hex(8)
        self._formerly = ""
        self._local: dict[str, Company] = {}
        self._remote: dict[str, dict[str, Company]] = {}
        self._last_heard: dict[str, float] = {}
        self._unsaid: set[str] = set()
        self._has_news = asyncio.Event()

    def at(self, table_id: str) -> Company:
        """Everyone who is at a table."""
        others = [tables[table_id] for tables in self._remote.values() if table_id in tables]
        return sum(others, self._local.get(table_id, NOBODY))

    def set_local(self, table_id: str, company: Company) -> None:
        """Note who is at a table through this worker."""
        if company != self._local.get(table_id, NOBODY):
            self._note(self._local, table_id, company)
            self._say(table_id)

    def hear(self, text: str) -> None:
        """Take in another worker's message."""
        message = json.loads(text)
        worker = message["worker"]
        if worker == self._name:
            return
        if worker not in self._remote:  # It knows nothing of us yet.
            self._remote[worker] = {}
            self._say(*self._local)
        self._last_heard[worker] = time.monotonic()
        for table_id, (seats, spectators) in message["tables"].items():
            self._note(self._remote[worker], table_id, Company(frozenset(seats), spectators))
        self._forget(message["formerly"])

    def ask_again(self) -> None:
        """Start afresh after messages may have been lost. A new name makes everyone answer."""
        self._formerly, self._name = self._name, secrets.token_hex(8)
        for worker in list(self._remote):
            self._forget(worker)
        self._say(*self._local)

    async def keep_talking(self) -> None:
        """Tell the other workers of changes, until cancelled."""
        while not self._service.host.is_alone:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), _HEARTBEAT)
            await asyncio.sleep(_GATHERING_PAUSE)
            await self._send_news()
            for worker, moment in list(self._last_heard.items()):
                if time.monotonic() - moment > _PRESUMED_DEAD:
                    self._forget(worker)

    async def _send_news(self) -> None:
        table_ids = [
            self._unsaid.pop() for _ in range(min(len(self._unsaid), _TABLES_IN_A_MESSAGE))
        ]
        if not self._unsaid:
            self._has_news.clear()
        companies = {table_id: self._local.get(table_id, NOBODY) for table_id in table_ids}
        tables = {key: (sorted(each.seats), each.spectators) for key, each in companies.items()}
        text = json.dumps({"worker": self._name, "formerly": self._formerly, "tables": tables})
        try:
            await self._service.run(partial(self._service.host.tell_presence, text))
        except Unavailable:
            self._unsaid.update(table_ids)

    def _say(self, *table_ids: str) -> None:
        if not self._service.host.is_alone:
            self._unsaid.update(table_ids)
            self._has_news.set()

    def _note(self, tables: dict[str, Company], table_id: str, company: Company) -> None:
        if company == NOBODY:
            tables.pop(table_id, None)
        else:
            tables[table_id] = company
        self._on_change(table_id)

    def _forget(self, worker: str) -> None:
        self._last_heard.pop(worker, None)
        for table_id in self._remote.pop(worker, {}):
            self._on_change(table_id)
