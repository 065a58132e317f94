"""A scratch copy of a SQLite file, in today's format, that holds only what really loads."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sqlalchemy import Connection, delete, func, literal_column, or_, select

from burgundy.tables.errors import Unavailable
from burgundy.tables.result import Unreadable
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.migrate import checked_format, formats, upgrade
from burgundy.tables.storage.pad_games import read_game
from burgundy.tables.storage.rows import UNREADABLE, fetch_tables
from burgundy.tables.storage.salvage import salvage
from burgundy.tables.storage.schema import metadata, pad_games, seats, tables
from burgundy.tables.storage.sqlite_files import driver_of, scratch_database

_STORED_AS = {str: "text", int: "integer", bool: "integer", float: "real", bytes: "blob"}


@dataclass(frozen=True)
class Damage:
    """The games that do not load, as ids with their players' names, and whether more is wrong."""

    games: dict[str, list[str]] = field(default_factory=dict)
    to_file: bool = False


@contextmanager
def sound_copy(original: Database) -> Iterator[tuple[Connection, Damage]]:
    """Lend the copy, and say what was left out of it. The original does not change."""
    assert original.file is not None
    with scratch_database() as copy:
        losses = salvage(original.file, driver_of(copy))
        found = checked_format(original, copy)
        if found is None:
            raise Unavailable("database_damaged")
        if found != formats()[-1]:
            upgrade(copy)
        table_ids = {row["id"] for row in losses.rows[tables.name] if "id" in row}
        table_ids.update(copy.scalars(select(tables.c.id).union(select(seats.c.table_id))))
        had_misfits = _drop_misfits(copy)
        games = {
            str(table_id): _names(copy, table_id)
            for table_id in sorted(table_ids, key=str)
            if not _loads(copy, table_id)
        }
        for table_id in games:
            copy.execute(delete(tables).where(tables.c.id == table_id))
        _drop_orphans(copy)
        lost = [row["id"] for row in losses.rows[pad_games.name] if "id" in row]
        games.update({str(game_id): [] for game_id in (*lost, *_drop_damaged_pad_games(copy))})
        yield copy, Damage(games, to_file=losses.damaged or had_misfits)


def _loads(copy: Connection, table_id: str) -> bool:
    try:
        (rows,) = fetch_tables(copy, [table_id])
        rows.read()
    except UNREADABLE:
        return False
    return True


def _names(copy: Connection, table_id: str) -> list[str]:
    players = select(func.coalesce(seats.c.name, seats.c.bot)).where(seats.c.table_id == table_id)
    return [name for name in copy.scalars(players.order_by(seats.c.number)) if name]


def _drop_damaged_pad_games(copy: Connection) -> list[str]:
    rows = copy.execute(select(pad_games))
    damaged = [row for row in rows if isinstance(read_game(row), Unreadable)]
    for row in damaged:
        copy.execute(delete(pad_games).filter_by(visitor_id=row.visitor_id, id=row.id))
    return [row.id for row in damaged]


def _drop_misfits(copy: Connection) -> bool:
    """SQLite lets a column hold a value of any type, which PostgreSQL would refuse."""
    dropped = 0
    for table in metadata.sorted_tables:
        misfits = [
            func.typeof(column).not_in([_STORED_AS[column.type.python_type], "null"])
            for column in table.columns
            if column.type.python_type in _STORED_AS
        ]
        dropped += copy.execute(delete(table).where(or_(*misfits))).rowcount
    return dropped > 0


def _drop_orphans(copy: Connection) -> None:
    while orphans := copy.exec_driver_sql("PRAGMA foreign_key_check").all():
        for name, number, *_ in orphans:
            copy.execute(delete(metadata.tables[name]).where(literal_column("rowid") == number))
