"""A visitor's finished games, summed up. It reads the tables' summaries and replays nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from pydantic import BaseModel, ValidationError

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.tables.listing import Difficulty, Moment
from burgundy.tables.service import TableService
from burgundy.tables.storage.history import result_rows

ALL = "all"
CUSTOM = "custom"
DAILY = "daily"
GROUP = "group"
PRACTICE = "practice"
CATEGORIES = (ALL, *DIFFICULTIES, CUSTOM, DAILY, GROUP, PRACTICE)


class PastGame(BaseModel):
    """How one of the visitor's seats fared in one game."""

    table_id: str
    seat: int
    name: str
    players: int
    difficulty: Difficulty
    practice: bool
    hinted: bool
    chosen_seed: bool
    daily_date: str | None
    ended_at: Moment
    score: int
    aaron_score: int | None
    won: bool
    resigned: bool

    @property
    def category(self) -> str:
        """The narrowest category. A daily deal counts only when it was played unaided."""
        if self.practice:
            return PRACTICE
        if self.daily_date and not self.hinted:
            return DAILY
        return GROUP if self.players > 1 else self.difficulty or CUSTOM

    def belongs_to(self, category: str) -> bool:
        """Whether it is counted under `category`. Practice is counted nowhere else."""
        return category == self.category or (category == ALL and not self.practice)


@dataclass(frozen=True)
class Summary:
    """Some results, oldest first and at least one, and what they add up to."""

    results: Sequence[PastGame]

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def streaks(self) -> list[int]:
        """The wins in a row after each game."""
        wins = (int(result.won) for result in self.results)
        return list(accumulate(wins, lambda streak, won: streak + 1 if won else 0))

    @property
    def best_score(self) -> int:
        return max(result.score for result in self.results)

    @property
    def mean_score(self) -> float:
        return fmean(result.score for result in self.results)


def results_of(service: TableService, visitor: str) -> list[PastGame]:
    """The visitor's results, oldest first, without imported records and removed games."""
    found = []
    for row in result_rows(service.database, visitor):
        with suppress(ValidationError):  # The list of games shows it as damaged.
            found.append(PastGame.model_validate(dict(row)))
    return found


def by_category(results: Sequence[PastGame]) -> dict[str, Summary]:
    """A summary of each category that has a result, in the order of `CATEGORIES`."""
    grouped = {
        category: [result for result in results if result.belongs_to(category)]
        for category in CATEGORIES
    }
    return {category: Summary(found) for category, found in grouped.items() if found}
