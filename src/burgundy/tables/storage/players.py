"""Visitors' players, and passing one's games and progress on to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from burgundy.tables.household import Household, Player, checked_or_no_name, known_shield
from burgundy.tables.storage import daily_tries, pad_games, progress
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import players, seats, tables, visitors

_READ = select(players).filter_by(visitor_id=bindparam("visitor")).order_by(players.c.place)


def read_household(database: Database, visitor: str) -> Household:
    with database.reading() as connection:
        return household_in(connection, visitor)


def household_in(connection: Connection, visitor: str) -> Household:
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
    with database.writing() as connection:
        lock_visitor(database, visitor)
        household = read_household(database, visitor)
        yield household
        connection.execute(delete(players).filter_by(visitor_id=visitor))
        connection.execute(insert(players), _rows(household))


def lock_visitor(database: Database, visitor: str) -> None:
    """Make others who would change a visitor wait, until the caller's `writing` ends."""
    with database.writing() as connection:
        connection.execute(database.insert_if_new(visitors), {"id": visitor, "settings": "{}"})
        connection.execute(select(visitors.c.id).filter_by(id=visitor).with_for_update())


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


def hand_over(database: Database, gone: Player, heir: Player) -> list[tuple[str, int]]:
    """Give all that a player has to another. Returns the changed tables' revisions."""
    with database.writing():
        daily_tries.hand_over(database, gone, heir)
        progress.hand_over(database, gone, heir)
        pad_games.change_player(database, gone, player_id=heir.id)
        return _change_seats(database, gone, player_id=heir.id)


def join_households(database: Database, visitor: str, owner: str) -> None:
    """Give a visitor's players to `owner`, with their tries and progress."""
    joining = read_household(database, visitor)
    with database.writing() as connection, changing_household(database, owner) as household:
        household.take_in(joining.players, joining.merged)
        for player in joining.players:
            hand_over(database, player, household.get(player.id))
        connection.execute(delete(players).filter_by(visitor_id=visitor))


def restore_household(database: Database, earlier: Household) -> None:
    """Add a back-up's players, and pass on what it brought back of any who were merged since."""
    visitor = earlier.visitor_id
    with database.writing() as connection:
        if not read_household(database, visitor).introduced and earlier.introduced:
            connection.execute(database.insert_if_new(players), _rows(earlier))
        with changing_household(database, visitor) as household:
            household.take_in(earlier.players, earlier.merged)
            for gone_id in household.merged:
                hand_over(database, Player(visitor, gone_id), household.get(gone_id))


def rename_in_games(database: Database, player: Player) -> list[tuple[str, int]]:
    """Put a player's name on all their games. Returns the changed tables' revisions."""
    with database.writing():
        pad_games.change_player(database, player, name=player.name)
        return _change_seats(database, player, name=player.name)


def _change_seats(database: Database, player: Player, **values: Any) -> list[tuple[str, int]]:
    theirs = {"visitor_id": player.visitor_id, "player_id": player.id}
    # A new revision makes every worker read these tables again.
    revise = (
        update(tables)
        .where(tables.c.id.in_(select(seats.c.table_id).filter_by(**theirs)))
        .values(revision=tables.c.revision + 1)
        .returning(tables.c.id, tables.c.revision)
    )
    with database.writing() as connection:
        changed = [(row.id, row.revision) for row in connection.execute(revise)]
        connection.execute(update(seats).filter_by(**theirs).values(values))
    return changed
