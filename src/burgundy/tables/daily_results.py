"""A household's daily deals, day by day. It reads the tables' summaries and replays nothing."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from pydantic import BaseModel, Field, ValidationError

from burgundy.game.names import ROUNDS
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries
from burgundy.tables.storage.deals import daily_rows


class DailyGame(BaseModel):
    """One game on a day's deal."""

    table_id: str
    player_id: str
    day: date
    kind: str
    over: bool
    hinted: bool
    round: int = Field(ge=0, lt=len(ROUNDS))
    score: int | None
    aaron_score: int
    won: bool | None
    resigned: bool

    @property
    def stage(self) -> str:
        if not self.over:
            return "begun"
        return "gave_up" if self.resigned else "won" if self.won else "lost"


@dataclass
class PlayedDay:
    """All that one player has done with one day's deal, oldest first."""

    games: list[DailyGame] = field(default_factory=list)
    first_try: DailyGame | None = None
    """Unless it was deleted, or the player began with practice."""

    @property
    def in_play(self) -> DailyGame | None:
        return next((game for game in self.games if not game.over), None)

    @property
    def result(self) -> DailyGame | None:
        """The first try, or else the first practice, once it is over."""
        game = self.first_try or next((game for game in self.games if game.over), None)
        return game if game and game.over else None

    @property
    def stage(self) -> str:
        if self.first_try:
            return self.first_try.stage
        return "practised" if self.result else "begun"


Days = dict[date, PlayedDay]


def played_days(service: TableService, visitor: str) -> defaultdict[str, Days]:
    """By player's id."""
    first_tries = {row.table_id for row in daily_tries.all_of(service.database, visitor)}
    found: defaultdict[str, Days] = defaultdict(dict)
    for row in daily_rows(service.database, visitor):
        with suppress(ValidationError):  # The list of games shows it as damaged.
            game = DailyGame.model_validate(dict(row))
            played = found[game.player_id].setdefault(game.day, PlayedDay())
            played.games.append(game)
            if game.kind == "daily" and game.table_id in first_tries:
                played.first_try = game
    return found


def streaks(days: Days, today: date) -> tuple[int, int]:
    """The days in a row up to now, and the most ever. Until it is past, today breaks none."""
    counted = {day.toordinal() for day, played in days.items() if played.stage in ("won", "lost")}
    now = today.toordinal()
    current = _run_up_to(now, counted) or _run_up_to(now - 1, counted)
    ends = (day for day in counted if day + 1 not in counted)
    return current, max((_run_up_to(end, counted) for end in ends), default=0)


def _run_up_to(last: int, days: Collection[int]) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length
