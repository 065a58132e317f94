"""Visitors' games at a real table."""

import json
from typing import Any

from sqlalchemy import Row, delete, select, update

from burgundy.tables.pad_game import PadGame
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import pad_games


def keep(database: Database, visitor: str, game: PadGame) -> bool:
    """Add a game, or correct it if it was saved earlier. Gives whether anything was new."""
    key = {"visitor_id": visitor, "id": game.id}
    result = game.model_dump_json(exclude={"id", "updated_at"})
    values = {"updated_at": game.updated_at, "result": result}
    add = database.insert_if_new(pad_games).values(**key, **values)
    is_outdated = (pad_games.c.updated_at < game.updated_at) & (pad_games.c.result != result)
    correct = update(pad_games).filter_by(**key).where(is_outdated).values(values)
    with database.writing() as connection:
        return any(connection.scalar(each.returning(pad_games.c.id)) for each in (add, correct))


def games_of(
    database: Database, visitor: str, limit: int | None = None
) -> dict[str, PadGame | None]:
    """By id, the latest first. A damaged one is None."""
    latest = select(pad_games).filter_by(visitor_id=visitor).order_by(pad_games.c.updated_at.desc())
    with database.reading() as connection:
        return {row.id: read_game(row) for row in connection.execute(latest.limit(limit))}


def row_of(database: Database, visitor: str, game_id: str) -> Row[Any] | None:
    with database.reading() as connection:
        wanted = select(pad_games).filter_by(visitor_id=visitor, id=game_id)
        return connection.execute(wanted).first()


def remove(database: Database, visitor: str, game_id: str) -> None:
    with database.writing(one_statement=True) as connection:
        connection.execute(delete(pad_games).filter_by(visitor_id=visitor, id=game_id))


def hand_over(database: Database, visitor: str, owner: str) -> None:
    """Give a visitor's games to another. Of one that both have, the later saving stays."""
    with database.writing() as connection:
        for game in filter(None, games_of(database, visitor).values()):
            keep(database, owner, game)
        connection.execute(delete(pad_games).filter_by(visitor_id=visitor))


def read_game(row: Row[Any]) -> PadGame | None:
    """None if the row is damaged."""
    try:
        return PadGame(**json.loads(row.result), id=row.id, updated_at=row.updated_at)
    except (ValueError, TypeError):
        return None
