"""What a puzzle and an own turn have in common: a position, a few moves, and a verdict."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypedDict

from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.record import marks
from burgundy.game.setup import FromPosition, Setup
from burgundy.match.match import Match
from burgundy.puzzles.tricks import Trick
from burgundy.tables.modes.mode import OWN_CARDS, Mode
from burgundy.tables.notes import Notebook
from burgundy.words import Words

SHOWN = "solution"
"""The mark of a table whose moves are the solution's, and not the player's."""
LADDER = "ladder"
"""The series of the puzzles that fit the player."""


class Way(TypedDict):
    """A way out of an exercise: a page, or with an `order` a route that answers with one."""

    label: str
    path: str
    order: dict[str, str] | None


class Cost(NamedTuple):
    """Of a turn, as its review found it."""

    chance: float
    chance_cost: float
    points_cost: float


class TwoLines(NamedTuple):
    played: Sequence[str]
    better: Sequence[str]
    cost: Cost | None


class Attempted(TypedDict):
    """How a try stands."""

    goal: str
    count: str
    """The points gained and wanted. Empty where there is no such goal."""
    finished: bool
    answers: list[str]
    """Moves that are judged, and not played."""
    next: Way
    back: Way


@dataclass(frozen=True)
class Exercise(Mode, ABC):
    implied = (marks.PRACTICE, OWN_CARDS)
    panel = "puzzles/panel.html"
    is_listed = False  # They would flood the list.
    allows_hints = False
    is_own_game = False
    is_for_points: ClassVar[bool] = False
    """Whether its goal is a number of points, which must be gained with no `buy`."""
    astray: ClassVar[str]
    """The key of the nudge for moves that can lead to no solution."""

    def fits(self, setup: Setup) -> bool:
        return isinstance(setup.origin, FromPosition)

    def onlookers(self, match: Match) -> list[int]:
        return [seat for seat in match.people if seat != match.game.to_move]

    @abstractmethod
    def standing(self, view: View, moves: Sequence[Move], words: Words) -> Attempted: ...

    @abstractmethod
    def way_on(self, match: Match, notebook: Notebook) -> Sequence[Move] | None:
        """The rest of a solution, if the moves so far lead to one."""

    @abstractmethod
    def is_right(self, match: Match, answer: str | None, notebook: Notebook) -> bool:
        """Judge a finished try. This may take a while."""

    @abstractmethod
    def keep(self, notebook: Notebook, *, solved: bool) -> None:
        """Asking for help is a try that did not solve it. Keeping one twice changes nothing."""

    @abstractmethod
    def praise(self, match: Match, notebook: Notebook, words: Words) -> list[str]:
        """A sentence on a try that was right, and then any facts."""

    @abstractmethod
    def console(self, match: Match, answer: str | None, notebook: Notebook, words: Words) -> str:
        """A sentence on a try that was wrong."""

    @abstractmethod
    def explain(self, notebook: Notebook, words: Words) -> str:
        """A sentence to go with the solution."""

    @abstractmethod
    def boast(self, words: Words) -> str:
        """What its picture says."""

    def themes(self, words: Words) -> list[str]:
        return []

    def tricks(self, match: Match) -> list[Trick]:
        """Of the moves on its table, once they have solved it."""
        return []

    def two_lines(self, notebook: Notebook) -> TwoLines | None:
        """Its solution, if that is shown beside another line and does not play itself."""
        return None


def way_to_series(series: str, words: Words) -> Way:
    order = {"wish": f"puzzle:{series}"}
    return Way(label=words.say("puzzles.next"), path="/web/play", order=order)


def way_to_puzzles(words: Words) -> Way:
    return Way(label=words.say("puzzles.all"), path="/puzzles", order=None)
