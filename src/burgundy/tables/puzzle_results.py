"""How a player has done at the shipped puzzles, and which one is next."""

import time

from pydantic import BaseModel

from burgundy.game.errors import excerpt
from burgundy.puzzles.attempt import Attempt
from burgundy.puzzles.choosing import fitting, level_after
from burgundy.puzzles.collection import shipped
from burgundy.puzzles.puzzle import GRADES, Puzzle
from burgundy.puzzles.themes import THEMES
from burgundy.tables import progress
from burgundy.tables.errors import Invalid
from burgundy.tables.household import Player
from burgundy.tables.players import player_at
from burgundy.tables.puzzle_errand import LADDER, puzzle_errand
from burgundy.tables.service import TableService
from burgundy.tables.table import Table

_FIRST_TRY, _BEST_TRY = "puzzle-first", "puzzle-best"
GRADE_SERIES = {f"grade-{grade}": grade for grade in GRADES}


class _Try(BaseModel):
    solved: bool


def puzzles_in(series: str) -> list[Puzzle]:
    """All of them, a theme's or a grade's."""
    puzzles = shipped().values()
    if series == LADDER:
        return list(puzzles)
    if series in THEMES:
        return [puzzle for puzzle in puzzles if series in puzzle.themes]
    if series in GRADE_SERIES:
        return [puzzle for puzzle in puzzles if puzzle.grade == GRADE_SERIES[series]]
    raise Invalid("no_such_series", series=excerpt(series))


def keep_try(service: TableService, player: Player, puzzle: Puzzle, *, solved: bool) -> None:
    """Asking for help is a try that did not solve it."""
    result = _Try(solved=solved)
    with service.database.writing():
        if puzzle.id not in progress.read(service, player, _FIRST_TRY, _Try):
            progress.keep(service, player, _FIRST_TRY, puzzle.id, result, rank=-time.time())
        progress.keep(service, player, _BEST_TRY, puzzle.id, result, rank=solved)


def keep_finished_try(service: TableService, table: Table) -> None:
    """After a move, since on a bad line the page may never get to ask for its verdict."""
    errand, match = puzzle_errand(table), table.match
    if errand is None or errand.puzzle is None or match.hinted:
        return
    attempt = Attempt(errand.puzzle, match.game.view(0), match.progress.moves)
    if attempt.finished and (player := player_at(service, table)):
        keep_try(service, player, errand.puzzle, solved=attempt.solved)


class PuzzleResults:
    """One player's. The level is worked out from the tries, so it survives any merge."""

    def __init__(self, service: TableService, player: Player) -> None:
        def tries(sort: str) -> dict[str, bool]:
            found = progress.read(service, player, sort, _Try)
            return {key: each.solved for key, each in found.items() if key in shipped()}

        self.first_tries = tries(_FIRST_TRY)
        self._best_tries = tries(_BEST_TRY)
        self.level = level_after((shipped()[key], won) for key, won in self.first_tries.items())

    def has_solved(self, puzzle: Puzzle) -> bool:
        return self._best_tries.get(puzzle.id, False)

    def next_in(self, series: str) -> Puzzle:
        """The new one nearest the level. Then those unsolved, then all: the longest ago first."""
        puzzles = puzzles_in(series)
        untried = (puzzle for puzzle in puzzles if puzzle.id not in self._best_tries)
        order = {key: place for place, key in enumerate(self._best_tries)}
        return fitting(untried, self.level) or min(
            puzzles, key=lambda puzzle: (self.has_solved(puzzle), order[puzzle.id])
        )
