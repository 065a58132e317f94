"""Players, with their seats, daily tries and progress; and what a table was opened for."""

import json
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Table, Text, text

from burgundy.tables.storage.migrations.format_5 import NamedPlayers

revision = "0006"
down_revision = "0005"

_SEATS = """
    SELECT seats.visitor_id, seats.table_id, seats.number, seats.name
    FROM seats JOIN tables ON tables.id = seats.table_id
    WHERE seats.visitor_id IS NOT NULL AND tables.kind != 'imported'
    ORDER BY tables.created_at, tables.id, seats.visitor_id, seats.number
"""
_SET_SEAT = "UPDATE seats SET player_id = :player WHERE table_id = :table_id AND number = :number"
_SET_PAD = "UPDATE pad_games SET result = :result WHERE visitor_id = :visitor AND id = :id"
# The rows may have been salvaged from a damaged file.
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class _Households(dict[str, NamedPlayers]):
    def __missing__(self, visitor: str) -> NamedPlayers:
        return self.setdefault(visitor, NamedPlayers(visitor))


def upgrade() -> None:
    op.add_column("tables", Column("errand", Text))
    op.add_column("seats", Column("player_id", Text))
    _create_progress()
    households = _remembered_names()
    _give_out_seats(households)
    _give_out_pad_games(households)
    _give_out_daily_tries(households)
    _create_players(households)


def _rows(query: str) -> list[Any]:
    return list(op.get_bind().execute(text(query)))


def _change(statement: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(text(statement), rows)


def _fill(table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(table.insert(), rows)


def _remembered_names() -> _Households:
    households = _Households()
    for visitor, settings in _rows("SELECT id, settings FROM visitors"):
        with suppress(*_DAMAGE):
            households[visitor] = NamedPlayers(visitor, json.loads(settings)["name"])
    return households


def _give_out_seats(households: _Households) -> None:
    changes = []
    for (table_id, visitor), rows in groupby(_rows(_SEATS), attrgetter("table_id", "visitor_id")):
        seats = list(rows)
        players = households[visitor].seat([seat.name for seat in seats])
        changes += [
            {"player": player, "table_id": table_id, "number": seat.number}
            for seat, player in zip(seats, players, strict=True)
        ]
    _change(_SET_SEAT, changes)


def _give_out_pad_games(households: _Households) -> None:
    changes = []
    for game in _rows("SELECT * FROM pad_games ORDER BY updated_at"):
        with suppress(*_DAMAGE):
            result = json.loads(game.result)
            columns = result["players"]
            players = households[game.visitor_id].seat([column["name"] for column in columns])
            for column, player in zip(columns, players, strict=True):
                column["player_id"] = player
            changes.append(
                {"result": json.dumps(result), "visitor": game.visitor_id, "id": game.id}
            )
    _change(_SET_PAD, changes)


def _give_out_daily_tries(households: _Households) -> None:
    """A try whose table was deleted goes to the first player."""
    tries = _rows(
        "SELECT daily_tries.*, seats.player_id FROM daily_tries LEFT JOIN seats"
        " ON seats.table_id = daily_tries.table_id AND seats.visitor_id = daily_tries.visitor_id"
        " AND seats.number = 0"
    )
    op.drop_table("daily_tries")
    by_player = op.create_table(
        "daily_tries",
        Column("visitor_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    rows = [
        {**row._asdict(), "player_id": row.player_id or households[row.visitor_id].first_id}
        for row in tries
        if isinstance(row.created_at, float)
    ]
    _fill(by_player, rows)


def _create_players(households: _Households) -> None:
    players = op.create_table(
        "players",
        Column("visitor_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("place", Integer, nullable=False),
        Column("name", Text),
        Column("shield", Text),
        Column("is_current", Boolean, nullable=False),
        Column("merged_into", Text),
    )
    rows = [
        {**player, "visitor_id": visitor, "place": place, "is_current": place == 0}
        for visitor, household in households.items()
        if any(player["name"] for player in household.players())  # Others are still to be asked.
        for place, player in enumerate(household.players())
    ]
    _fill(players, rows)


def _create_progress() -> None:
    op.create_table(
        "progress",
        Column("visitor_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("sort", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("value", Text, nullable=False),
        Column("rank", Double, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
