"""Back up to one SQLite file, and restore from it into either kind of database."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, RowMapping, Table, func, select

from burgundy.tables.errors import Conflict, NotFound, Unavailable
from burgundy.tables.storage import schema
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import copy_sqlite, migrate, stored_format

_BATCH = 500
_PARTS_OF_A_GAME = (schema.seats, schema.listings)
_ABOUT_VISITORS = (
    schema.visitors,
    schema.linked_browsers,
    schema.private_links,
    schema.daily_tries,
)


@dataclass(frozen=True)
class Restored:
    """How many games a restore added, and how many it left alone because they were there."""

    added: int
    kept: int


def back_up(database: Database, target: Path) -> int:
    """Write every game to a new file, while play goes on, and count them."""
    if target.exists():
        raise Conflict("backup_exists", path=str(target))
    _require_games(database)
    if database.file:
        copy_sqlite(database.file, target)
    else:
        with _scratch_file() as file, closing(Database(locate(file))) as copy:
            migrate(copy)
            migrate(database)
            _copy_missing(database, copy)
            copy_sqlite(file, target)
    with closing(Database(locate(target))) as written, written.reading() as connection:
        return connection.scalar(select(func.count()).select_from(schema.tables)) or 0


def restore(source: Path, database: Database) -> Restored:
    """Add a back-up's games. Neither the back-up nor a game that is already there changes."""
    with closing(Database(locate(source))) as original:
        _require_games(original)
    with _scratch_file() as file, closing(Database(locate(file))) as copy:
        copy_sqlite(source, file)
        migrate(copy)
        migrate(database)
        return _copy_missing(copy, database)


def _require_games(database: Database) -> None:
    missing = database.file is not None and not database.file.is_file()
    if missing or stored_format(database) is None:
        raise NotFound("database_missing", database=database.name)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    try:
        folder = tempfile.TemporaryDirectory(prefix="burgundy-")
    except OSError as error:
        raise Unavailable("cannot_write", path=tempfile.gettempdir(), reason=str(error)) from error
    with folder as name:
        yield Path(name) / "games.db"


def _copy_missing(source: Database, target: Database) -> Restored:
    """Copy whole games, a batch to a transaction, so that a running server is not held up."""
    added = total = 0
    with source.reading() as reader:
        reader.exec_driver_sql("BEGIN" if source.file else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        for games in _batches_of_games(reader):
            total += len(games)
            added += _copy_games(reader, games, target)
        for table in _ABOUT_VISITORS:
            for rows in reader.execute(select(table)).mappings().partitions(_BATCH):
                with target.writing() as writer:
                    _add(target, writer, table, rows)
        reader.exec_driver_sql("COMMIT")
    return Restored(added=added, kept=total - added)


def _batches_of_games(reader: Connection) -> Iterator[Sequence[RowMapping]]:
    in_order = select(schema.tables).order_by(schema.tables.c.id).limit(_BATCH)
    games = reader.execute(in_order).mappings().all()
    while games:
        yield games
        following = in_order.where(schema.tables.c.id > games[-1]["id"])
        games = reader.execute(following).mappings().all()


def _copy_games(reader: Connection, games: Sequence[RowMapping], target: Database) -> int:
    add_games = target.insert_if_new(schema.tables).returning(schema.tables.c.id)
    with target.writing() as writer:
        new_ids = writer.scalars(add_games, _plain(games)).all()
        for table in _PARTS_OF_A_GAME:
            parts = reader.execute(select(table).where(table.c.table_id.in_(new_ids)))
            _add(target, writer, table, parts.mappings().all())
    return len(new_ids)


def _add(target: Database, writer: Connection, table: Table, rows: Sequence[RowMapping]) -> None:
    if rows:
        writer.execute(target.insert_if_new(table), _plain(rows))


def _plain(rows: Sequence[RowMapping]) -> list[dict[str, Any]]:
    return [dict(row) for row in rows]
