"""Back up to one SQLite file, and restore from it into either kind of database.

Both go by the schema, so a new table needs no word here unless its rows count as games.
"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Connection, Executable, Table, func, insert, select, tuple_

from burgundy.tables.errors import Conflict, NotFound, Unavailable
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import migrate, stored_format, upgrade
from burgundy.tables.storage.schema import metadata, pad_games, tables
from burgundy.tables.storage.sound_copy import Damage, sound_copy
from burgundy.tables.storage.sqlite_files import copy_sqlite, save_scratch, scratch_database

Rows = list[dict[str, Any]]

_BATCH = 500


@dataclass(frozen=True)
class BackedUp:
    """How many games a restore could bring back, and what it could not."""

    games: int
    damage: Damage = field(default_factory=Damage)


@dataclass(frozen=True)
class Restored:
    """How many games a restore added, how many were there already, and what it left out."""

    added: int
    kept: int
    damage: Damage = field(default_factory=Damage)


def back_up(database: Database, target: Path) -> BackedUp:
    """Write everything to a new file, damaged or not, while play goes on. Then try each game."""
    if target.exists():
        raise Conflict("backup_exists", path=str(target))
    _require_games(database)
    if database.file:
        copy_sqlite(database.file, target)
    else:
        _copy_postgresql(database, target)
    with closing(Database(locate(target))) as written, sound_copy(written) as (copy, damage):
        return BackedUp(_count_games(copy), damage)


def restore(source: Path, database: Database) -> Restored:
    """Add a back-up's sound games. Neither the back-up nor a game that is already there changes."""
    with closing(Database(locate(source))) as original:
        _require_games(original)
        with sound_copy(original) as (copy, damage):
            migrate(database)
            added = _copy_missing(copy, database)
            return Restored(added, _count_games(copy) - added, damage)


def _require_games(database: Database) -> None:
    missing = database.file is not None and not database.file.is_file()
    try:
        missing = missing or stored_format(database) is None
    except Unavailable as error:
        if error.code != "database_damaged":  # Much of a damaged file can still be read.
            raise
    if missing:
        raise NotFound("database_missing", database=database.name)


def _count_games(copy: Connection) -> int:
    counts = (select(func.count()).select_from(table) for table in (tables, pad_games))
    return sum(copy.scalar(count) or 0 for count in counts)


def _copy_postgresql(database: Database, target: Path) -> None:
    migrate(database)
    with scratch_database() as copy:
        upgrade(copy)
        for table, rows in _snapshot(database):
            copy.execute(insert(table), rows)
        save_scratch(copy, target)


def _snapshot(database: Database) -> Iterator[tuple[Table, Rows]]:
    with database.reading() as reader:
        reader.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ")
        for table in metadata.sorted_tables:
            for rows in _batches(reader, table):
                yield table, rows
        reader.exec_driver_sql("COMMIT")


def _copy_missing(copy: Connection, target: Database) -> int:
    """Copy whole games, a batch to a transaction, so that a running server is not held up."""
    added = 0
    for table in metadata.sorted_tables:
        if table is tables:
            added += sum(_add_games(copy, games, target) for games in _batches(copy, table))
        elif table is pad_games:
            added += sum(_add_pad_games(games, target) for games in _batches(copy, table))
        elif _game_column(table) is None:
            for rows in _batches(copy, table):
                with target.writing() as writer:
                    writer.execute(target.insert_if_new(table), rows)
    return added


def _add_games(copy: Connection, games: Rows, target: Database) -> int:
    with target.writing() as writer:
        new_ids = writer.scalars(target.insert_if_new(tables).returning(tables.c.id), games).all()
        for table in metadata.sorted_tables:
            column = _game_column(table)
            if column is None:
                continue
            if parts := _rows(copy, select(table).where(column.in_(new_ids))):
                writer.execute(target.insert_if_new(table), parts)
    return len(new_ids)


def _add_pad_games(games: Rows, target: Database) -> int:
    add = target.insert_if_new(pad_games).returning(pad_games.c.id)
    with target.writing() as writer:
        return len(writer.scalars(add, games).all())


def _game_column(table: Table) -> Column[Any] | None:
    """Find the column that makes each row a part of one game, as a seat is."""
    for key in table.foreign_keys:
        if key.parent.nullable or key.column.table is table:
            continue
        if key.column is tables.c.id or key.column is _game_column(key.column.table):
            return key.parent
    return None


def _batches(reader: Connection, table: Table) -> Iterator[Rows]:
    """Read a table in the order of its key, never holding much of it in memory."""
    key = list(table.primary_key)
    in_order = select(table).order_by(*key).limit(_BATCH)
    rows = _rows(reader, in_order)
    while rows:
        yield rows
        last = tuple(rows[-1][column.name] for column in key)
        rows = _rows(reader, in_order.where(tuple_(*key) > last))


def _rows(reader: Connection, query: Executable) -> Rows:
    return [dict(row) for row in reader.execute(query).mappings()]
