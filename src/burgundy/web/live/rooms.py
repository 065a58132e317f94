"""The tables that someone is watching through this worker. It all runs on the event loop."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.concurrency import run_in_threadpool

from burgundy.tables.errors import Damaged, NotFound, TableError, Unavailable
from burgundy.tables.hall import Hall
from burgundy.tables.table import Table
from burgundy.web.live.presence import Company, Presence

_RETRY_PAUSE = 0.5


class Watcher:
    """One socket or waiting request. However much happens, it is only ever woken once more."""

    def __init__(self, room: "Room") -> None:
        self.room = room
        self.woken = asyncio.Event()
        self.seats: tuple[int, ...] | None = None


class Room:
    """One table's newest state, and its watchers."""

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.watchers: set[Watcher] = set()
        self.table: Table | None = None
        self.failure: TableError | None = None
        self.announced = -1
        self.doubtful = False
        self.fetching: asyncio.Task[None] | None = None

    @property
    def behind(self) -> bool:
        """Whether the database may hold something newer."""
        return self.doubtful or self.table is None or self.table.revision < self.announced

    def current(self) -> Table:
        """The table, or else the reason why there is none."""
        if self.failure:
            raise self.failure
        assert self.table is not None
        return self.table

    def offer(self, table: Table | None) -> None:
        """Show a table to the watchers if it is news."""
        if table and (self.table is None or table.revision > self.table.revision):
            self.table = table
            self.wake()

    def wake(self) -> None:
        """Make every watcher look again."""
        for watcher in self.watchers:
            watcher.woken.set()

    def company(self) -> Company:
        """Who is connected to this worker."""
        known = [watcher.seats for watcher in self.watchers if watcher.seats is not None]
        return Company(frozenset().union(*known), spectators=known.count(()))


class Rooms:
    """The hall's audience: it hears of changes on any thread, and wakes the watchers."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._loop = asyncio.get_running_loop()
        self._rooms: dict[str, Room] = {}
        self.presence = Presence(hall.database, on_change=self._wake)

    def __len__(self) -> int:
        return len(self._rooms)

    @contextmanager
    def watching(self, table_id: str) -> Iterator[Watcher]:
        """Be woken by a table's changes. Call `catch_up` next."""
        room = self._rooms.setdefault(table_id, Room(table_id))
        watcher = Watcher(room)
        room.watchers.add(watcher)
        try:
            yield watcher
        finally:
            room.watchers.remove(watcher)
            self.presence.set_local(table_id, room.company())
            if not room.watchers:
                del self._rooms[table_id]
                if room.fetching:
                    room.fetching.cancel()

    async def catch_up(self, room: Room) -> None:
        """Read the table now that no later change can be missed."""
        room.offer(await run_in_threadpool(self._hall.store.load, room.table_id))

    def seat(self, watcher: Watcher, seats: tuple[int, ...]) -> None:
        """Say which seats a watcher is here for; none makes it a spectator."""
        if seats != watcher.seats:
            watcher.seats = seats
            self.presence.set_local(watcher.room.table_id, watcher.room.company())

    def table_changed(self, table_id: str, revision: int) -> None:
        """Hear that a table has reached a revision, or was deleted."""
        room = self._rooms.get(table_id)
        if room and revision > room.announced:
            with suppress(RuntimeError):  # The loop has stopped.
                self._loop.call_soon_threadsafe(self._changed, room, revision)

    def presence_heard(self, message: str) -> None:
        """Hear who is connected to another worker."""
        self._loop.call_soon_threadsafe(self.presence.hear, message)

    def news_missed(self) -> None:
        """Hear that anything may have changed."""
        self._loop.call_soon_threadsafe(self._doubt_everything)

    def _wake(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            room.wake()

    def _changed(self, room: Room, revision: int) -> None:
        room.announced = max(room.announced, revision)
        room.offer(self._hall.store.memory.get(room.table_id))
        self._fetch_if_behind(room)

    def _doubt_everything(self) -> None:
        for room in self._rooms.values():
            room.doubtful = True
            self._fetch_if_behind(room)
        self.presence.ask_again()

    def _fetch_if_behind(self, room: Room) -> None:
        if room.behind and room.watchers and not room.fetching:
            room.fetching = self._loop.create_task(self._fetch(room))

    async def _fetch(self, room: Room) -> None:
        try:
            while room.behind:
                await self._fetch_once(room)
        except (NotFound, Damaged) as error:
            room.failure = error
            room.wake()
        finally:
            room.fetching = None

    async def _fetch_once(self, room: Room) -> None:
        room.doubtful = False
        wanted = room.announced
        try:
            table = await run_in_threadpool(self._hall.store.reload, room.table_id)
        except Unavailable:
            room.doubtful = True
            await asyncio.sleep(_RETRY_PAUSE)
            return
        if table.revision < wanted:  # The database went back in time, and it is always right.
            room.table, room.announced = None, table.revision
        room.offer(table)
