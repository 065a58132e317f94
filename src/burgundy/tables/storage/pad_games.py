"""Visitors' games at a real table."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select

from burgundy.tables.pad_game import PadGame
from burgundy.tables.result import Unreadable
from burgundy.tables.storage.schema import pad_games


def games_of(
    connection: Connection,
    visitor: str,
    limit: int | None = None,
    since: float = 0,
    ids: Collection[str] | None = None,
) -> list[PadGame | Unreadable]:
    """The latest first."""
    theirs = select(pad_games).filter_by(visitor_id=visitor)
    if since:
        theirs = theirs.where(pad_games.c.updated_at >= since)
    if ids is not None:
        theirs = theirs.where(pad_games.c.id.in_(ids))
    latest = theirs.order_by(pad_games.c.updated_at.desc()).limit(limit)
    return list(map(read_game, connection.execute(latest)))


def write(connection: Connection, visitor: str, game: PadGame) -> None:
    remove(connection, visitor, game.id)
    result = game.model_dump_json(exclude={"id", "updated_at"})
    row = {"visitor_id": visitor, "id": game.id, "updated_at": game.updated_at, "result": result}
    connection.execute(insert(pad_games), row)


def remove(connection: Connection, visitor: str, game_id: str) -> None:
    connection.execute(delete(pad_games).filter_by(visitor_id=visitor, id=game_id))


def read_game(row: Row[Any]) -> PadGame | Unreadable:
    try:
        return PadGame(**json.loads(row.result), id=row.id, updated_at=row.updated_at)
    except (ValueError, TypeError):
        return Unreadable(row.id)
