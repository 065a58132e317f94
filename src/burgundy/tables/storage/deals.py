"""Which deals a household has played, from the summary columns. Check the rows."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, select

from burgundy.tables.household import Player
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import seats, tables


def daily_rows(database: Database, visitor: str) -> Sequence[RowMapping]:
    """A row for each of a visitor's games on a daily deal, practice too, oldest first."""
    query = (
        select(
            tables.c.id.label("table_id"),
            tables.c.daily_date.label("day"),
            *tables.c["kind", "over", "hinted", "round", "aaron_score"],
            *seats.c["player_id", "score", "won", "resigned"],
        )
        .join_from(seats, tables)
        .where(seats.c.visitor_id == visitor, tables.c.daily_date.is_not(None))
        .order_by(tables.c.created_at)
    )
    with database.reading() as connection:
        return connection.execute(query).mappings().all()


def tables_of_seed(database: Database, player: Player, seed: int | None) -> Sequence[str]:
    """The tables at which a player has been dealt these cards, newest first."""
    query = (
        select(tables.c.id)
        .join_from(seats, tables)
        .where(seats.c.visitor_id == player.visitor_id, seats.c.player_id == player.id)
        .where(tables.c.seed == str(seed))
        .order_by(tables.c.created_at.desc())
    )
    with database.reading() as connection:
        return connection.scalars(query).all()
