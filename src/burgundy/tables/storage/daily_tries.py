"""Which table was a visitor's first try at a day's deal."""

from sqlalchemy import select

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import daily_tries


def first_try(database: Database, visitor: str, day: str) -> str | None:
    first = select(daily_tries.c.table_id).filter_by(visitor_id=visitor, day=day)
    with database.reading() as connection:
        table_id: str | None = connection.scalar(first)
    return table_id


def all_of(database: Database, visitor: str) -> dict[str, float]:
    """When a visitor first tried each day's deal."""
    tries = select(daily_tries.c.day, daily_tries.c.created_at).filter_by(visitor_id=visitor)
    with database.reading() as connection:
        return {row.day: row.created_at for row in connection.execute(tries)}


def claim(database: Database, visitor: str, day: str, table_id: str, moment: float) -> str:
    """Make a table the first try, unless there is one. Gives the first try either way."""
    row = {"visitor_id": visitor, "day": day, "table_id": table_id, "created_at": moment}
    with database.writing() as connection:
        connection.execute(database.insert_if_new(daily_tries), row)
        return first_try(database, visitor, day) or table_id
