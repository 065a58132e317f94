"""Load and save tables. A save counts only if nobody else saved first."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, update

from burgundy.game.errors import BurgundyError
from burgundy.tables.errors import Conflict, Damaged, NotFound
from burgundy.tables.host import Clock, later_than
from burgundy.tables.household import Player
from burgundy.tables.keys import is_table_id
from burgundy.tables.lru_cache import LruCache
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.notes import StoredNotebook, keep_sightings
from burgundy.tables.storage.rows import UNREADABLE, TableRows, changing_columns, fetch_tables
from burgundy.tables.storage.schema import listings, seats, tables
from burgundy.tables.storage.tally import recount
from burgundy.tables.storage.visitors import changing
from burgundy.tables.table import Table

Edit = Callable[[Table], Table]

_ATTEMPTS = 20
_THIS_TABLE = tables.c.id == bindparam("table_id")
_READ_REVISION = select(tables.c.revision).where(_THIS_TABLE)
_WRITE = update(tables).where(_THIS_TABLE, tables.c.revision == bindparam("old_revision"))
_IN_NO_LIST = ~exists().where(listings.c.table_id == tables.c.id)

logger = logging.getLogger(__name__)


class Store:
    """The tables of one database, with those in play kept in memory.

    Memory only saves replays. Every answer is checked against the database's revision.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        size: int = 1,
        on_saved: Callable[[Table], None] = lambda _table: None,
        on_revised: Callable[[str, int], None] = lambda _table_id, _revision: None,
    ) -> None:
        self.memory: LruCache[str, Table] = LruCache(size)
        self.database = database
        self.clock = clock
        self._on_saved = on_saved
        self._on_revised = on_revised

    def load(self, table_id: str) -> Table:
        """Give a table as it is now."""
        if known := self.memory.get(table_id):
            with self.database.reading() as connection:
                if connection.scalar(_READ_REVISION, {"table_id": table_id}) == known.revision:
                    return known
        return self.reload(table_id)

    def reload(self, table_id: str) -> Table:
        """Give a table that is known to have changed."""
        with self.database.reading() as connection:
            found = fetch_tables(connection, [table_id]) if is_table_id(table_id) else []
        if not found:
            self.memory.forget(table_id)
            raise NotFound("no_table")
        try:
            table = found[0].read(earlier=self.memory.get(table_id))
        except UNREADABLE as error:
            # The error's own words could quote a seed or a hidden card.
            logger.error("Table %s... cannot be read: %s", table_id[:4], type(error).__name__)
            raise Damaged("table_damaged") from None
        self.database.after_commit(partial(self.memory.put, table_id, table))
        return table

    def find(self, table_id: str) -> Table | None:
        """A table, unless it is gone or damaged."""
        try:
            return self.load(table_id)
        except (NotFound, Damaged):
            return None

    def follow(
        self, table_id: str, revision: int, version: int, moment: float, moves: Sequence[str]
    ) -> None:
        """Play in memory the moves that a worker has stored, if they are the very next."""
        known = self.memory.get(table_id)
        if known and known.revision + 1 == revision:
            moved = known.played(moves)
            self._remember(replace(moved, revision=revision, version=version, updated_at=moment))

    def add(self, table: Table) -> None:
        """Store a new table."""
        self.add_rows([TableRows.of(table)])
        self.database.after_commit(partial(self._saved, table))

    def add_rows(self, stored: Sequence[TableRows]) -> None:
        """Store tables that have been played elsewhere."""
        with self.database.writing() as connection:
            connection.execute(insert(tables), [dict(rows.table) for rows in stored])
            connection.execute(
                insert(seats), [dict(seat) for rows in stored for seat in rows.seats]
            )
            self.enlist(connection, stored)
            keep_sightings(self.database, stored)
            _recount(connection, stored)

    def enlist(self, connection: Connection, stored: Iterable[TableRows]) -> None:
        entries = [
            {
                "table_id": rows.table["id"],
                "visitor_id": visitor,
                "over": rows.table["over"],
                "listed_at": rows.table["updated_at"],
            }
            for rows in stored
            for visitor in rows.listed_for
        ]
        if entries:
            connection.execute(self.database.insert_if_new(listings), entries)

    def change(self, table_id: str, edit: Edit) -> Table:
        """Apply `edit` to the present table and store the result. A new version gets the time.

        It runs again if someone else saved in between, so it may only return a table or refuse.
        """
        # The save finds out if memory was out of date, so most moves need not ask first.
        if known := self.memory.get(table_id):
            edited = known
            with suppress(BurgundyError):
                edited = edit(known)
            if edited is not known and (saved := self._save_edited(known, edited)):
                return saved
        for _ in range(_ATTEMPTS):
            table = self.load(table_id)
            edited = edit(table)
            if edited is table:
                return table
            if saved := self._save_edited(table, edited):
                return saved
        raise Conflict("table_busy")

    def save(self, old: Table, new: Table, moment: float | None = None) -> Table | None:
        """Replace `old`. Gives None if it was out of date.

        `moment` is that of play here. An ending that comes from elsewhere brings its own notes.
        """
        new = replace(new, revision=old.revision + 1, updated_at=moment or new.updated_at)
        values = {**changing_columns(new), "table_id": old.id, "old_revision": old.revision}
        is_plain = _company(old) == _company(new)
        if is_plain:
            del values["over"]  # To write it, even unchanged, would rewrite its index too.
            writing = self.database.writing(one_statement=True)
        else:
            writing = changing(self.database, *old.visitors, *new.visitors)
        with writing as connection:
            if not connection.execute(_WRITE, values).rowcount:
                return None
            if not is_plain:
                self._write_company(connection, old, new)
            if moment and new.over and not old.over:
                self._note_end(new)
        self.database.after_commit(partial(self._saved, new))
        return new

    def revise(self, connection: Connection, which: ColumnElement[bool]) -> list[str]:
        """Make every worker and page read some tables again, whose rows are about to change."""
        revised = update(tables).where(which).values(revision=tables.c.revision + 1)
        rows = connection.execute(revised.returning(tables.c.id, tables.c.revision)).all()
        for row in rows:
            self.database.after_commit(partial(self._on_revised, *row))
        return [row.id for row in rows]

    def unlist(self, table_id: str, visitor: str) -> None:
        """Take a table off a list, unread, since it may be damaged.

        One that was only ever the visitor's is deleted.
        """
        listing = delete(listings).filter_by(table_id=table_id, visitor_id=visitor)
        only_mine = delete(tables).filter_by(id=table_id, creator_id=visitor, shared=False)
        with changing(self.database, visitor) as connection:
            if connection.execute(listing).rowcount:
                self.database.after_commit(partial(self.memory.forget, table_id))
                self.revise(connection, tables.c.id == table_id)
                connection.execute(only_mine.where(_IN_NO_LIST))
                recount(connection, visitor, [table_id])

    def delete_unlisted(self, visitor: str, kept: int) -> None:
        """All but a visitor's latest tables of the modes that no list has."""
        own = select(tables.c.id).filter_by(creator_id=visitor, over=False, shared=False)
        old = own.where(_IN_NO_LIST).order_by(tables.c.created_at.desc()).offset(kept)
        with self.database.writing() as connection:
            connection.execute(delete(tables).where(tables.c.id.in_(old)))

    def check(self) -> None:
        """Raise `Unavailable` unless the database answers."""
        with self.database.reading() as connection:
            connection.execute(select(tables.c.id).limit(1)).all()
        self.database.require_file()

    def _save_edited(self, table: Table, edited: Table) -> Table | None:
        is_news = edited.version != table.version
        return self.save(
            table, edited, later_than(table.updated_at, self.clock()) if is_news else None
        )

    def _write_company(self, connection: Connection, old: Table, table: Table) -> None:
        rows = TableRows.of(table)
        for part in (seats, listings):
            connection.execute(delete(part).filter_by(table_id=table.id))
        connection.execute(insert(seats), list(rows.seats))
        self.enlist(connection, [rows])
        keep_sightings(self.database, [rows])
        _recount(connection, [rows], old.listed_for)

    def _note_end(self, table: Table) -> None:
        result = table.result(range(len(table.owners)))
        for seat, owner in zip(result.seats, table.owners, strict=True):
            if owner and owner.player_id and not result.why_not(seat):
                player = Player(owner.visitor_id, owner.player_id)
                notebook = StoredNotebook(self.database, player, table.updated_at)
                table.mode.note_end(table.match, notebook)

    def _remember(self, table: Table) -> None:
        """Keep a table unless a quicker thread has kept the same or a later one."""
        known = self.memory.get(table.id)
        if known is None or known.revision < table.revision:
            self.memory.put(table.id, table)

    def _saved(self, table: Table) -> None:
        self._remember(table)
        self._on_saved(table)


def _recount(connection: Connection, stored: Sequence[TableRows], also: Iterable[str] = ()) -> None:
    finished = [rows for rows in stored if rows.table["over"]]
    for visitor in {*also}.union(*(rows.listed_for for rows in finished)):
        recount(connection, visitor, [rows.table["id"] for rows in finished])


def _company(table: Table) -> object:
    """All that the rows of a table's seats and listings rest on. They hold the results too."""
    return table.match.seats, table.owners, table.listed_for, table.over and table.updated_at
