"""Visitors' players."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select

from burgundy.tables.errors import Invalid
from burgundy.tables.household import MOST_IDS, Household, Player, checked_or_no_name, known_shield
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import players
from burgundy.tables.storage.visitors import changing

_READ = select(players).filter_by(visitor_id=bindparam("visitor")).order_by(players.c.place)


def read_household(connection: Connection, visitor: str) -> Household:
    """A damaged name reads as none, and an unknown shield as the first."""
    rows = connection.execute(_READ, {"visitor": visitor}).all()
    present = [
        Player(visitor, row.id, checked_or_no_name(row.name), known_shield(row.shield))
        for row in rows
        if row.merged_into is None
    ]
    merged = [(row.id, row.merged_into) for row in rows if row.merged_into]
    current_id = next((row.id for row in rows if row.is_current), None)
    return Household(visitor, present, merged, current_id)


@contextmanager
def changing_household(database: Database, visitor: str) -> Iterator[Household]:
    """Lend a household that nobody else changes meanwhile, and store it afterwards."""
    with changing(database, visitor) as connection:
        household = read_household(connection, visitor)
        yield household
        rows = _rows(household)
        if len(rows) > MOST_IDS:
            raise Invalid("too_many_players", limit=MOST_IDS)
        connection.execute(delete(players).filter_by(visitor_id=visitor))
        connection.execute(insert(players), rows)


def _rows(household: Household) -> list[dict[str, Any]]:
    present = [
        {"id": player.id, "name": player.name, "shield": player.shield, "merged_into": None}
        for player in household.players
    ]
    gone = [
        {"id": gone_id, "name": None, "shield": None, "merged_into": heir_id}
        for gone_id, heir_id in household.merged.items()
    ]
    visitor, current_id = household.visitor_id, household.current.id
    return [
        {**row, "visitor_id": visitor, "place": place, "is_current": row["id"] == current_id}
        for place, row in enumerate(present + gone)
    ]
