"""Load and save tables. A save counts only if nobody else saved first."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from burgundy.game.errors import BurgundyError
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
        if not rows:
            self.memory.forget(table_id)
            raise NotFound("no_table")
        try:
            table = read_table(rows, earlier=self.memory.get(table_id))
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            # The error's own words could quote a seed or a hidden card.
            logger.error("Table %s... cannot be read: %s", table_id[:4], type(error).__name__)
            raise Damaged("table_damaged") from None
        self.memory.put(table_id, table)
        return table

    def follow(
        self, table_id: str, revision: int, version: int, moment: float, moves: Sequence[str]
    ) -> None:
        """Play in memory the moves that a worker has stored, if they are the very next."""
        known = self.memory.get(table_id)
        if known and known.revision + 1 == revision:
            moved = known.moved(known.progress.after(moves))
            self._remember(replace(moved, revision=revision, version=version, updated_at=moment))

    def add(self, table: Table, also: Callable[[Connection], None] | None = None) -> None:
        """Store a new table, in one transaction with `also`."""
        with self._database.writing() as connection:
            if also:
                also(connection)
            self._insert(connection, table)
        self._saved(table)

    def change(self, table_id: str, edit: Edit) -> Table:
        """Apply `edit` to the present table and store the result.

        `edit` may run more than once, so it must do nothing but return a table or refuse.
        """
        if (guess := self._edit_from_memory(table_id, edit)) and (saved := self.save(*guess)):
            return saved
        for _ in range(_ATTEMPTS):
            table = self.load(table_id)
            edited = edit(table)
            if edited is table:
                return table
            if saved := self.save(table, edited):
                return saved
        raise Conflict("table_busy")

    def change_together(self, changes: Sequence[tuple[str, Edit]]) -> list[Table | None]:
        """Make in one transaction those changes that succeed at the first try.

        The others give None, and are for `change` to make or to refuse.
        """
        guesses = [self._edit_from_memory(table_id, edit) for table_id, edit in changes]
        with self._database.writing() as connection:
            stored = [self._write(connection, *guess) if guess else None for guess in guesses]
        for table in filter(None, stored):
            self._saved(table)
        return stored

    def save(self, old: Table, new: Table, sequel: Table | None = None) -> Table | None:
        """Replace `old`, and add its `sequel` if any. Give None if `old` was out of date."""
        is_plain = not (sequel or _seats_changed(old, new))
        with self._database.writing(one_statement=is_plain) as connection:
            stored = self._write(connection, old, new)
            if stored is None:
                return None
            if sequel:
                self._insert(connection, sequel)
        self._saved(stored)
        if sequel:
            self._saved(sequel)
        return stored

    def _edit_from_memory(self, table_id: str, edit: Edit) -> tuple[Table, Table] | None:
        """Try without reading first. A refusal or a non-change may rest on old news."""
        if known := self.memory.get(table_id):
            with suppress(BurgundyError):
                edited = edit(known)
                return None if edited is known else (known, edited)
        return None

    def _write(self, connection: Connection, old: Table, new: Table) -> Table | None:
        new = replace(new, revision=old.revision + 1)
        values = {**changing_columns(new), "table_id": old.id, "old_revision": old.revision}
        if not connection.execute(_WRITE, values).rowcount:
            return None
        if _seats_changed(old, new):
            self._write_seats(connection, old, new)
        return new

    def _insert(self, connection: Connection, table: Table) -> None:
        connection.execute(insert(tables), table_row(table))
        connection.execute(insert(seats), seat_rows(table))
        self._list(connection, table, _owners(table) | {table.creator_id})

    def _write_seats(self, connection: Connection, old: Table, new: Table) -> None:
        connection.execute(delete(seats).where(seats.c.table_id == new.id))
        connection.execute(insert(seats), seat_rows(new))
        self._list(connection, new, _owners(new) - _owners(old))
        if new.over != old.over:
            finished = update(listings).values(over=new.over, listed_at=new.updated_at)
            connection.execute(finished.where(listings.c.table_id == new.id))

    def _list(self, connection: Connection, table: Table, visitors: set[str]) -> None:
        entry = {"table_id": table.id, "over": table.over, "listed_at": time.time()}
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


def _owners(table: Table) -> set[str]:
    return {seat.visitor_id for seat in table.seats if seat.visitor_id}


def _seats_changed(old: Table, new: Table) -> bool:
    """Whether the seats' rows differ. They hold the results too."""
    return new.seats != old.seats or new.over != old.over
