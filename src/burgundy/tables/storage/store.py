"""Load and save tables. A save counts only if nobody else saved first."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from burgundy.tables.errors import Conflict, Damaged, NotFound
from burgundy.tables.keys import is_table_id
from burgundy.tables.lru_cache import LruCache
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.rows import changing_columns, read_table, seat_rows, table_row
from burgundy.tables.storage.schema import listings, seats, tables
from burgundy.tables.table import Table

Edit = Callable[[Table], Table]

_ATTEMPTS = 20
_THIS_TABLE = tables.c.id == bindparam("table_id")
_READ_REVISION = select(tables.c.revision).where(_THIS_TABLE)
_READ = select(tables, seats).select_from(tables.outerjoin(seats)).where(_THIS_TABLE)
_READ_IN_ORDER = _READ.order_by(seats.c.number)
_READ_LISTINGS = select(listings.c.visitor_id).filter_by(table_id=bindparam("table_id"))
_WRITE = update(tables).where(_THIS_TABLE, tables.c.revision == bindparam("old_revision"))

logger = logging.getLogger(__name__)


class Store:
    """The tables of one database, with those in play kept in memory.

    Memory only saves replays. Every answer is checked against the database's revision.
    """

    def __init__(self, database: Database, size: int, on_saved: Callable[[Table], None]) -> None:
        self.memory: LruCache[str, Table] = LruCache(size)
        self._database = database
        self._on_saved = on_saved
        self.when_over: list[Callable[[Table], None]] = []
        """Each is given a table that has just ended, within the transaction that ends it."""

    def load(self, table_id: str) -> Table:
        """Give a table as it is now."""
        if known := self.memory.get(table_id):
            with self._database.reading() as connection:
                if connection.scalar(_READ_REVISION, {"table_id": table_id}) == known.revision:
                    return known
        return self.reload(table_id)

    def reload(self, table_id: str) -> Table:
        """Give a table that is known to have changed."""
        if not is_table_id(table_id):
            raise NotFound("no_table")
        with self._database.reading() as connection:
            rows = connection.execute(_READ_IN_ORDER, {"table_id": table_id}).all()
            listed_for = frozenset(connection.scalars(_READ_LISTINGS, {"table_id": table_id}))
        if not rows:
            self.memory.forget(table_id)
            raise NotFound("no_table")
        try:
            table = read_table(rows, earlier=self.memory.get(table_id))
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            # The error's own words could quote a seed or a hidden card.
            logger.error("Table %s... cannot be read: %s", table_id[:4], type(error).__name__)
            raise Damaged("table_damaged") from None
        table = replace(table, listed_for=listed_for)
        self._database.after_commit(partial(self.memory.put, table_id, table))
        return table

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
        with self._database.writing() as connection:
            connection.execute(insert(tables), table_row(table))
            connection.execute(insert(seats), seat_rows(table))
            self._list(connection, table, table.listed_for)
        self._database.after_commit(partial(self._saved, table))

    def change(self, table_id: str, edit: Edit) -> Table:
        """Apply `edit` to the present table and store the result.

        It runs again if someone else saved in between, so it may only return a table or refuse.
        """
        for _ in range(_ATTEMPTS):
            table = self.load(table_id)
            edited = edit(table)
            if edited is table:
                return table
            if saved := self.save(table, edited):
                return saved
        raise Conflict("table_busy")

    def save(self, old: Table, new: Table) -> Table | None:
        """Replace `old`. Gives None if it was out of date."""
        new = replace(new, revision=old.revision + 1)
        values = {**changing_columns(new), "table_id": old.id, "old_revision": old.revision}
        is_plain = _company(old) == _company(new)
        with self._database.writing(one_statement=is_plain) as connection:
            if not connection.execute(_WRITE, values).rowcount:
                return None
            if not is_plain:
                self._write_company(connection, old, new)
            if new.over and not old.over:
                for note_ending in self.when_over:
                    note_ending(new)
        self._database.after_commit(partial(self._saved, new))
        return new

    def check(self) -> None:
        """Raise `Unavailable` unless the database answers."""
        with self._database.reading() as connection:
            connection.execute(select(tables.c.id).limit(1)).all()
        self._database.require_file()

    def _write_company(self, connection: Connection, old: Table, new: Table) -> None:
        connection.execute(delete(seats).filter_by(table_id=new.id))
        connection.execute(insert(seats), seat_rows(new))
        self._list(connection, new, new.listed_for - old.listed_for)
        for visitor in old.listed_for - new.listed_for:
            connection.execute(delete(listings).filter_by(table_id=new.id, visitor_id=visitor))
        if new.over != old.over:
            finished = update(listings).values(over=new.over, listed_at=new.updated_at)
            connection.execute(finished.filter_by(table_id=new.id))

    def _list(self, connection: Connection, table: Table, visitors: frozenset[str]) -> None:
        entry = {"table_id": table.id, "over": table.over, "listed_at": table.updated_at}
        if entries := [{**entry, "visitor_id": visitor} for visitor in visitors]:
            connection.execute(self._database.insert_if_new(listings), entries)

    def _remember(self, table: Table) -> None:
        """Keep a table unless a quicker thread has kept the same or a later one."""
        known = self.memory.get(table.id)
        if known is None or known.revision < table.revision:
            self.memory.put(table.id, table)

    def _saved(self, table: Table) -> None:
        self._remember(table)
        self._on_saved(table)


def _company(table: Table) -> object:
    """All that the rows of a table's seats and listings rest on. They hold the results too."""
    return table.match.seats, table.owners, table.listed_for, table.over
