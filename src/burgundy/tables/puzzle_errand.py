"""Which puzzle a table holds, and the moves that it therefore refuses."""

from dataclasses import dataclass

from burgundy.game.setup import FromPosition
from burgundy.puzzles.collection import shipped
from burgundy.puzzles.puzzle import Puzzle
from burgundy.tables.errors import Invalid
from burgundy.tables.table import Table

PREFIX = "puzzle:"
# Series of puzzles, beside the themes and grades: those that fit the player, the day's, and the
# player's own costly turns.
LADDER, DAILY, OWN = "ladder", "daily", "own"


@dataclass(frozen=True)
class PuzzleErrand:
    key: str
    """A shipped puzzle's id, or the key of one of the player's own turns."""
    series: str
    """What it was asked for as, such as a theme."""

    def __str__(self) -> str:
        return f"{PREFIX}{self.key}:{self.series}"

    @property
    def puzzle(self) -> Puzzle | None:
        """None for one of the player's own turns."""
        return None if self.series == OWN else shipped()[self.key]


def puzzle_errand(table: Table) -> PuzzleErrand | None:
    """A file of games may bring any errand, so it counts only at the puzzle's own position."""
    errand, origin = table.errand or "", table.match.setup.origin
    if table.over or not (errand.startswith(PREFIX) and isinstance(origin, FromPosition)):
        return None
    key, _, series = errand.removeprefix(PREFIX).partition(":")
    is_shipped = key in shipped() and shipped()[key].lines == origin.lines
    return PuzzleErrand(key, series) if series == OWN or is_shipped else None


def require_within_puzzle(before: Table, after: Table) -> None:
    """Refuse moves that would buy in a puzzle, or go past its end."""
    errand = puzzle_errand(before)
    if errand is None:
        return
    moves, puzzle = after.match.progress.moves, errand.puzzle
    if puzzle is None:
        goes_too_far = not all(move.undoable for move in moves)
    elif "buy" in moves:
        raise Invalid("puzzle_buy")
    else:
        goes_too_far = moves.count("end") >= puzzle.turns
    if goes_too_far:
        raise Invalid("puzzle_ends_here")
