"""Which puzzle to offer: the day's, or the one that fits how a player has done."""

from collections.abc import Iterable
from datetime import date
from math import exp, log
from operator import attrgetter

from burgundy.puzzles.collection import shipped
from burgundy.puzzles.puzzle import GRADES, Puzzle

# A level is the difficulty at which a player solves three in four at the first try.
FIRST_LEVEL = 2.5
_ODDS_AT_LEVEL = 3
# A puzzle at the player's level raises it by a quarter of this, or lowers it by three quarters.
_STEP = 1.6
_DAILY_GRADES = GRADES[1:-1]


def level_after(results: Iterable[tuple[Puzzle, bool]]) -> float:
    """From first tries, oldest first: each puzzle, and whether it was solved unaided."""
    level = FIRST_LEVEL
    for puzzle, solved in results:
        expected = 1 / (1 + exp(puzzle.difficulty - level - log(_ODDS_AT_LEVEL)))
        level += _STEP * (solved - expected)
    return level


def fitting(puzzles: Iterable[Puzzle], level: float) -> Puzzle | None:
    return min(puzzles, key=lambda puzzle: abs(puzzle.difficulty - level), default=None)


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone. None comes again until all of the middle grades have had their day."""
    middling = (puzzle for puzzle in shipped().values() if puzzle.grade in _DAILY_GRADES)
    in_order = sorted(middling, key=attrgetter("id"))
    return in_order[day.toordinal() % len(in_order)]
