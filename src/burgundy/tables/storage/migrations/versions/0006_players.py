"""Players, with their seats, daily tries and progress; and what a table was opened for."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Table, Text, text

from burgundy.tables.household import Household, checked_or_no_name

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
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)


@dataclass
class _Households:
    """Each visitor's first player has the name that the forms remembered."""

    names: dict[str, str | None]
    by_visitor: dict[str, Household] = field(default_factory=dict)

    def of(self, visitor: str) -> Household:
        if visitor not in self.by_visitor:
            household = self.by_visitor[visitor] = Household(visitor)
            household.put(replace(household.current, name=self.names.get(visitor)))
        return self.by_visitor[visitor]

    def seat(self, visitor: str, names: list[Any]) -> list[str | None]:
        seated = self.of(visitor).seat(list(map(checked_or_no_name, names)))
        return [player.id if player else None for player in seated]


def upgrade() -> None:
    op.add_column("tables", Column("errand", Text))
    op.add_column("seats", Column("player_id", Text))
    _create_progress()
    households = _Households(_remembered_names())
    for visitor in households.names:
        households.of(visitor)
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


def _remembered_names() -> dict[str, str | None]:
    names: dict[str, str | None] = {}
    for visitor, settings in _rows("SELECT id, settings FROM visitors"):
        with suppress(*_DAMAGE):
            names[visitor] = checked_or_no_name(json.loads(settings)["name"])
    return names


def _give_out_seats(households: _Households) -> None:
    changes = []
    for (table_id, visitor), rows in groupby(_rows(_SEATS), attrgetter("table_id", "visitor_id")):
        seats = list(rows)
        players = households.seat(visitor, [seat.name for seat in seats])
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
            players = households.seat(game.visitor_id, [column["name"] for column in columns])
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
        {**row._asdict(), "player_id": row.player_id or households.of(row.visitor_id).current.id}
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
        {**vars(player), "place": place, "is_current": player == household.current}
        for household in households.by_visitor.values()
        if any(player.name for player in household.players)  # The others are still to be asked.
        for place, player in enumerate(household.players)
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
