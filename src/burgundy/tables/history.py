"""A visitor's finished games, summed up. It reads the tables' summaries and replays nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter
from statistics import fmean

from pydantic import BaseModel, ValidationError

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.match.journey.stages import stage_with
from burgundy.tables.fields import Difficulty, Moment
from burgundy.tables.pad_game import PadGame
from burgundy.tables.score_pad import saved_games
from burgundy.tables.service import TableService
from burgundy.tables.storage.history import result_rows
from burgundy.tables.storage.rows import corrected_edition

ALL = "all"
CUSTOM = "custom"
DAILY = "daily"
JOURNEY = "journey"
GROUP = "group"
AT_THE_TABLE = "at_the_table"
PRACTICE = "practice"
CATEGORIES = (ALL, *DIFFICULTIES, CUSTOM, DAILY, JOURNEY, GROUP, AT_THE_TABLE, PRACTICE)


class PastGame(BaseModel):
    """How one of the visitor's seats fared in one game."""

    table_id: str
    seat: int
    player_id: str | None
    players: int
    difficulty: Difficulty
    corrected_edition: str | None
    at_the_table: bool = False
    """Whether it was played with real cards. Then `table_id` is that of the score pad's game."""
    practice: bool = False
    hinted: bool = False
    chosen_seed: bool = False
    daily_date: str | None = None
    ended_at: Moment
    score: int | None
    """None if it was given up: a bot may have played the rest."""
    aaron_score: int | None
    won: bool
    resigned: bool = False

    @property
    def category(self) -> str:
        """The narrowest category. A daily deal counts only when it was played unaided."""
        if self.at_the_table:
            return AT_THE_TABLE
        if self.practice:
            return PRACTICE
        if self.daily_date and not self.hinted:
            return DAILY
        if self.players > 1:
            return GROUP
        return JOURNEY if stage_with(self.corrected_edition) else self.difficulty or CUSTOM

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
    def scores(self) -> list[int]:
        """Of the games that were played to their end."""
        return [result.score for result in self.results if result.score is not None]

    @property
    def best_score(self) -> int | None:
        return max(self.scores, default=None)

    @property
    def mean_score(self) -> float | None:
        return fmean(self.scores) if self.scores else None


def results_of(service: TableService, visitor: str) -> list[PastGame]:
    """The visitor's results, oldest first, without imported records and removed games."""
    found = []
    for row in result_rows(service.database, visitor):
        with suppress(ValidationError):  # The list of games shows it as damaged.
            game = {**row, "corrected_edition": corrected_edition(row["edition"])}
            if row["resigned"]:
                game.update(score=None, aaron_score=None)
            found.append(PastGame.model_validate(game))
    for pad_game in saved_games(service, visitor):
        found += _results_at_the_table(pad_game)
    return sorted(found, key=attrgetter("ended_at"))


def by_category(results: Sequence[PastGame]) -> dict[str, Summary]:
    """A summary of each category that has a result, in the order of `CATEGORIES`."""
    grouped = {
        category: [result for result in results if result.belongs_to(category)]
        for category in CATEGORIES
    }
    return {category: Summary(found) for category, found in grouped.items() if found}


def _results_at_the_table(game: PadGame) -> Iterator[PastGame]:
    for seat, player in enumerate(game.players):
        yield PastGame(
            table_id=game.id,
            seat=seat,
            player_id=player.player_id,
            players=len(game.players),
            difficulty=game.difficulty,
            corrected_edition=game.corrected_edition,
            at_the_table=True,
            ended_at=game.updated_at,
            score=player.score.total,
            aaron_score=game.aaron.total if game.aaron else None,
            won=player.won,
        )
