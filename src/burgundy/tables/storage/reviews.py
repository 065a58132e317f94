"""What reviews found of seats' skill. The rows are as stored, so check them."""

import json
from collections.abc import Mapping, Sequence

from sqlalchemy import RowMapping, delete, select

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import reviews, seats, tables


def keep_review(
    database: Database,
    table_id: str,
    seat: int,
    turns: int,
    points_lost: float,
    habits: Mapping[str, float],
) -> None:
    """In place of an earlier one. A table that was removed meanwhile keeps nothing."""
    key = {"table_id": table_id, "seat": seat}
    row = {**key, "turns": turns, "points_lost": points_lost, "habits": json.dumps(habits)}
    with database.writing() as connection:
        if connection.scalar(select(tables.c.id).where(tables.c.id == table_id)):
            connection.execute(delete(reviews).filter_by(**key))
            connection.execute(database.insert_if_new(reviews), row)


def review_rows(database: Database, visitor: str) -> Sequence[RowMapping]:
    """A row for each of the visitor's seats that was reviewed."""
    is_its_seat = (seats.c.table_id == reviews.c.table_id) & (seats.c.number == reviews.c.seat)
    query = select(reviews).join(seats, is_its_seat).where(seats.c.visitor_id == visitor)
    with database.reading() as connection:
        return connection.execute(query).mappings().all()


def reviews_of(database: Database, table_id: str) -> Sequence[RowMapping]:
    query = select(reviews).filter_by(table_id=table_id).order_by(reviews.c.seat)
    with database.reading() as connection:
        return connection.execute(query).mappings().all()
