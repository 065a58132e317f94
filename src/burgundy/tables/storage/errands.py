"""Finding tables by what they were opened for."""

from sqlalchemy import Select, delete, select

from burgundy.tables.household import Player
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import seats, tables


def latest_in_play(database: Database, player: Player, errand: str) -> str | None:
    """The id of a player's newest unfinished table with this errand."""
    query = _in_play(player).where(tables.c.errand == errand).order_by(tables.c.created_at.desc())
    with database.reading() as connection:
        table_id: str | None = connection.scalar(query.limit(1))
    return table_id


def all_in_play(database: Database, player: Player) -> set[str | None]:
    """The errands of a player's unfinished tables."""
    with database.reading() as connection:
        return set(connection.scalars(_in_play(player).with_only_columns(tables.c.errand)))


def _in_play(player: Player) -> Select[str]:
    return (
        select(tables.c.id)
        .filter_by(creator_id=player.visitor_id, over=False)
        .join(seats)
        .filter_by(visitor_id=player.visitor_id, player_id=player.id)
    )


def delete_old_puzzles(database: Database, visitor: str, kept: int) -> None:
    """No list has them, so nobody else would."""
    puzzles = select(tables.c.id).filter_by(creator_id=visitor, kind="puzzle")
    old = puzzles.order_by(tables.c.created_at.desc()).offset(kept)
    with database.writing() as connection:
        connection.execute(delete(tables).where(tables.c.id.in_(old)))
