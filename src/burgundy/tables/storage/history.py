"""Visitors' results, from the summary columns. The rows are as stored, so check them."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, func, select

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import listings, seats, tables


def result_rows(database: Database, visitor: str) -> Sequence[RowMapping]:
    """A row for each of the visitor's seats in a finished game, oldest first."""
    query = (
        select(
            tables.c.id.label("table_id"),
            seats.c.number.label("seat"),
            func.coalesce(seats.c.name, "").label("name"),
            tables.c.players,
            tables.c.difficulty,
            tables.c.edition,
            tables.c.practice,
            tables.c.hinted,
            tables.c.chosen_seed,
            tables.c.daily_date,
            tables.c.updated_at.label("ended_at"),
            seats.c.score,
            tables.c.aaron_score,
            seats.c.won,
            seats.c.resigned,
        )
        .select_from(listings)
        .join(tables, tables.c.id == listings.c.table_id)
        .join(seats, seats.c.table_id == tables.c.id)
        .where(listings.c.visitor_id == visitor, listings.c.over, tables.c.kind != "imported")
        .where(seats.c.visitor_id == visitor)
        .order_by(tables.c.updated_at, tables.c.id, seats.c.number)
    )
    with database.reading() as connection:
        return connection.execute(query).mappings().all()
