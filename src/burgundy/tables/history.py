"""A visitor's finished games, summed up. It reads the tables' summaries and replays nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean

from sqlalchemy import func, select

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.tables.service import TableService
from burgundy.tables.storage.schema import listings, seats, tables

ALL = "all"
CUSTOM = "custom"
DAILY = "daily"
GROUP = "group"
PRACTICE = "practice"
CATEGORIES = (ALL, *DIFFICULTIES, CUSTOM, DAILY, GROUP, PRACTICE)


@dataclass(frozen=True)
class Result:
    """How one of the visitor's seats fared in one game."""

    table_id: str
    name: str
    players: int
    difficulty: str | None
    practice: bool
    hinted: bool
    chosen_seed: bool
    daily_date: str | None
    ended_at: float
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

    results: Sequence[Result]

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


def results_of(service: TableService, visitor: str) -> list[Result]:
    """The visitor's results, oldest first, without imported records and removed games."""
    query = (
        select(
            tables.c.id.label("table_id"),
            func.coalesce(seats.c.name, "").label("name"),
            tables.c.players,
            tables.c.difficulty,
            tables.c.practice,
            tables.c.hinted,
            tables.c.chosen_seed,
            tables.c.daily_date,
            tables.c.updated_at.label("ended_at"),
            seats.c.score,
            tables.c.aaron_score,
            seats.c.won,
            seats.c.resigned,
        )
        .select_from(listings)
        .join(tables, tables.c.id == listings.c.table_id)
        .join(seats, seats.c.table_id == tables.c.id)
        .where(listings.c.visitor_id == visitor, listings.c.over, tables.c.kind != "imported")
        .where(seats.c.visitor_id == visitor)
        .order_by(tables.c.updated_at, tables.c.id, seats.c.number)
    )
    with service.database.reading() as connection:
        return [Result(**row) for row in connection.execute(query).mappings()]


def by_category(results: Sequence[Result]) -> dict[str, Summary]:
    """A summary of each category that has a result, in the order of `CATEGORIES`."""
    grouped = {
        category: [result for result in results if result.belongs_to(category)]
        for category in CATEGORIES
    }
    return {category: Summary(found) for category, found in grouped.items() if found}
