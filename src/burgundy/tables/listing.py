"""A visitor's list of tables, read from their summaries without any replay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from burgundy.game.names import ROUNDS
from burgundy.tables.fields import Difficulty, Moment
from burgundy.tables.keys import is_table_id
from burgundy.tables.pad_game import PadGame
from burgundy.tables.service import TableService
from burgundy.tables.storage import pad_games
from burgundy.tables.storage.lists import listed_rows, unlist
from burgundy.tables.storage.rows import corrected_edition
from burgundy.tables.table import Kind


class ListedSeat(BaseModel):
    """A seat in a visitor's list."""

    number: int
    name: str | None
    bot: str | None
    stand_in: str | None
    resigned: bool
    score: int | None
    won: bool | None
    open: bool
    mine: bool


class ListedTable(BaseModel):
    """One line of a visitor's list."""

    id: str
    kind: Kind
    over: bool
    shared: bool
    round: int = Field(ge=0, lt=len(ROUNDS))
    to_move: int | None
    aaron_score: int | None
    difficulty: Difficulty
    corrected_edition: str | None
    daily_date: str | None
    updated_at: Moment
    seats: tuple[ListedSeat, ...]

    @model_validator(mode="after")
    def _waits_for_a_seat(self) -> Self:
        if self.to_move not in (None, *range(len(self.seats))):
            raise ValueError("no such seat")
        return self

    @property
    def my_turn(self) -> bool:
        """Whether the table waits for this visitor."""
        return any(
            seat.number == self.to_move and seat.mine and not seat.stand_in for seat in self.seats
        )


@dataclass(frozen=True)
class DamagedTable:
    """A line that cannot be read. It can still be removed."""

    id: str
    my_turn = shared = False
    updated_at = 0.0


def my_tables(
    service: TableService, visitor: str, over: bool = False, limit: int = 50
) -> list[ListedTable | DamagedTable]:
    """List running or finished tables: those that wait for the visitor, then the newest."""
    rows = listed_rows(service.database, visitor, over, limit)
    found = [_listed(list(group), visitor) for _, group in groupby(rows, itemgetter("id"))]
    return sorted(found, key=lambda listed: (not listed.my_turn, -listed.updated_at))


def finished_games(
    service: TableService, visitor: str, limit: int
) -> list[ListedTable | PadGame | DamagedTable]:
    """List finished tables and the score pad's games, the newest first."""
    from_pad = pad_games.games_of(service.database, visitor, limit)
    games = [
        *my_tables(service, visitor, over=True, limit=limit),
        *(game or DamagedTable(game_id) for game_id, game in from_pad.items()),
    ]
    return sorted(games, key=attrgetter("updated_at"), reverse=True)[:limit]


def remove(service: TableService, game_id: str, visitor: str) -> None:
    """Take a game off a visitor's list. One that was only ever theirs is deleted."""
    if not is_table_id(game_id):
        return
    if revision := unlist(service.database, game_id, visitor):
        service.store.memory.forget(game_id)
        service.announce(game_id, revision)
    else:
        pad_games.remove(service.database, visitor, game_id)


def _listed(rows: Sequence[Mapping[Any, Any]], visitor: str) -> ListedTable | DamagedTable:
    seats = [
        {**row, "open": not (row["bot"] or row["visitor_id"]), "mine": row["visitor_id"] == visitor}
        for row in rows
    ]
    edition = corrected_edition(rows[0]["edition"])
    try:
        return ListedTable.model_validate({**rows[0], "seats": seats, "corrected_edition": edition})
    except ValidationError:
        return DamagedTable(rows[0]["id"])
