"""Which table was a player's first try at a day's deal."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, delete, select, update

from burgundy.tables.household import Player
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import daily_tries


def first_try(database: Database, player: Player, day: str) -> str | None:
    first = select(daily_tries.c.table_id).filter_by(**_whose(player), day=day)
    with database.reading() as connection:
        table_id: str | None = connection.scalar(first)
    return table_id


def all_of(database: Database, visitor: str) -> Sequence[Row[Any]]:
    """A household's first tries, by day: `player_id`, `day`, `table_id` and `created_at`."""
    tries = select(daily_tries).filter_by(visitor_id=visitor).order_by(daily_tries.c.day)
    with database.reading() as connection:
        return connection.execute(tries).all()


def claim(database: Database, player: Player, day: str, table_id: str, moment: float) -> str:
    """Make a table the first try, unless there is one. Gives the first try either way."""
    row = {**_whose(player), "day": day, "table_id": table_id, "created_at": moment}
    with database.writing() as connection:
        connection.execute(database.insert_if_new(daily_tries), row)
        return first_try(database, player, day) or table_id


def claim_if_earlier(
    database: Database, player: Player, day: str, table_id: str, moment: float
) -> None:
    """Of two tries that were each the first somewhere, the earlier one counts."""
    later = update(daily_tries).filter_by(**_whose(player), day=day)
    later = later.where(daily_tries.c.created_at > moment)
    with database.writing() as connection:
        claim(database, player, day, table_id, moment)
        connection.execute(later.values(table_id=table_id, created_at=moment))


def hand_over(database: Database, gone: Player, heir: Player) -> None:
    take_out = delete(daily_tries).filter_by(**_whose(gone)).returning(daily_tries)
    with database.writing() as connection:
        for row in connection.execute(take_out).all():
            claim_if_earlier(database, heir, row.day, row.table_id, row.created_at)


def _whose(player: Player) -> dict[str, str]:
    return {"visitor_id": player.visitor_id, "player_id": player.id}
