"""Players' progress. The rows are as stored, so check them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import RowMapping, delete, select, tuple_, update

from burgundy.tables.household import Player
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import progress

_KEY = tuple(column.name for column in progress.primary_key)


def rows_of(database: Database, visitor: str, **wanted: str) -> Sequence[RowMapping]:
    """A visitor's rows that have these values, the oldest first."""
    query = select(progress).filter_by(visitor_id=visitor, **wanted)
    with database.reading() as connection:
        return connection.execute(query.order_by(progress.c.updated_at)).mappings().all()


def keep_better(database: Database, rows: Iterable[Mapping[Any, Any]]) -> None:
    """Store each row, unless the one in its place ranks higher, or the same and is no older."""
    standing = tuple_(progress.c.rank, progress.c.updated_at)
    with database.writing() as connection:
        for row in rows:
            connection.execute(database.insert_if_new(progress), dict(row))
            in_its_place = update(progress).filter_by(**{name: row[name] for name in _KEY})
            is_worse = standing < (row["rank"], row["updated_at"])
            connection.execute(in_its_place.where(is_worse).values(dict(row)))


def hand_over(database: Database, gone: Player, heir: Player) -> None:
    theirs = {"visitor_id": gone.visitor_id, "player_id": gone.id}
    with database.writing() as connection:
        rows = rows_of(database, gone.visitor_id, player_id=gone.id)
        connection.execute(delete(progress).filter_by(**theirs))
        heirs = {"visitor_id": heir.visitor_id, "player_id": heir.id}
        keep_better(database, ({**row, **heirs} for row in rows))
