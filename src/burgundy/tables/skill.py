"""How well a visitor played their reviewed games: points lost a turn, and their habits."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field, Json, ValidationError

from burgundy.ai.coach import Review
from burgundy.ai.coach.findings import even_match, lost_against_rivals
from burgundy.ai.coach.habits import HABITS
from burgundy.ai.coach.ledgers import rounded_habits, rounded_points_lost
from burgundy.tables.history import PastGame
from burgundy.tables.service import TableService
from burgundy.tables.storage.reviews import keep_review, review_rows

# Skill is judged by the latest games, since people learn.
GAMES_JUDGED = 5
_RECURRING_GAMES = 2
_HABITS_TOLD = 3
_NOTABLE_POINTS = 0.5

Points = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Skill(BaseModel):
    """What a review found of one seat in one game."""

    table_id: str
    seat: int
    turns: int = Field(gt=0)
    points_lost: Points
    habits: Json[dict[str, Points]]

    @property
    def points_lost_a_turn(self) -> float:
        return self.points_lost / self.turns


class RecurringHabit(NamedTuple):
    name: str
    games: int
    points_a_game: float


def keep_skill(service: TableService, table_id: str, review: Review) -> None:
    if review.turns:
        habits = {habit.name: habit.points_lost for habit in rounded_habits(review)}
        lost = rounded_points_lost(review)
        keep_review(service.database, table_id, review.seat, review.turns, lost, habits)


def skills_in(service: TableService, visitor: str, games: Sequence[PastGame]) -> list[Skill | None]:
    """For each of some games. None if it has no review, or if a bot may have played the rest."""
    found = {}
    for row in review_rows(service.database, visitor):
        with suppress(ValidationError):  # Another review of the game mends it.
            skill = Skill.model_validate(dict(row))
            found[skill.table_id, skill.seat] = skill
    return [None if game.resigned else found.get((game.table_id, game.seat)) for game in games]


def points_lost_a_turn(skills: Sequence[Skill]) -> float:
    return sum(skill.points_lost for skill in skills) / sum(skill.turns for skill in skills)


def even_match_by(skills: Sequence[Skill], games: Sequence[PastGame]) -> str:
    """The level that plays about as well. The skills are from some of the games."""
    solo = {game.table_id for game in games if game.players == 1}
    lost = (lost_against_rivals(each.points_lost, solo=each.table_id in solo) for each in skills)
    return even_match(sum(lost) / sum(each.turns for each in skills))


def recurring_habits(skills: Sequence[Skill]) -> list[RecurringHabit]:
    """Those that cost something in more than one of some games, the costliest first."""
    games = Counter(
        name for skill in skills for name in HABITS if skill.habits.get(name, 0) >= _NOTABLE_POINTS
    )
    habits = (
        RecurringHabit(
            name, count, sum(skill.habits.get(name, 0) for skill in skills) / len(skills)
        )
        for name, count in games.items()
        if count >= _RECURRING_GAMES
    )
    return sorted(habits, key=lambda habit: -habit.points_a_game)[:_HABITS_TOLD]
