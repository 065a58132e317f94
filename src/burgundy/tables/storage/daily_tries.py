"""Which table was a visitor's first try at a day's deal."""

import time

from sqlalchemy import select

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import daily_tries


def first_try(database: Database, visitor: str, day: str) -> str | None:
    first = select(daily_tries.c.table_id).filter_by(visitor_id=visitor, day=day)
    with database.reading() as connection:
        table_id: str | None = connection.scalar(first)
    return table_id


def claim(database: Database, visitor: str, day: str, table_id: str) -> str:
    """Make a table the first try, unless there is one. Gives the first try either way."""
    row = {"visitor_id": visitor, "day": day, "table_id": table_id, "created_at": time.time()}
    with database.writing() as connection:
        connection.execute(database.insert_if_new(daily_tries), row)
        return first_try(database, visitor, day) or table_id
