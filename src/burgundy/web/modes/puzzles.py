"""The page of the puzzles."""

import math
from typing import NamedTuple

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.puzzles.choosing import puzzle_of_the_day
from burgundy.puzzles.puzzle import grade_of
from burgundy.puzzles.themes import THEMES
from burgundy.tables.modes.exercise import LADDER
from burgundy.tables.modes.own_turn import DAY, CostlyTurn, due_turns
from burgundy.tables.modes.puzzle import GRADE_SERIES, PuzzleResults, puzzles_in
from burgundy.tables.notes import Notebook
from burgundy.web.caller import CallerDep
from burgundy.web.rendering import render
from burgundy.web.routing import new_router
from burgundy.words import Words

router = new_router()


class Shelf(NamedTuple):
    solved: int
    total: int


@router.get("/puzzles")
def page(request: Request, caller: CallerDep) -> HTMLResponse:
    """The next puzzle, the day's, the player's own turns, and each theme and grade."""
    notebook = caller.notebook
    results, of_the_day = PuzzleResults(notebook), puzzle_of_the_day(caller.today)
    own_due = len(due_turns(notebook))

    def shelf(series: str) -> Shelf:
        puzzles = puzzles_in(series)
        return Shelf(sum(map(results.has_solved, puzzles)), len(puzzles))

    return render(
        request,
        "puzzles/index.html",
        player=caller.player,
        has_tried=bool(results.first_tries),
        grade=grade_of(results.level),
        whole=shelf(LADDER),
        themes={theme: shelf(theme) for theme in THEMES},
        grades={series: shelf(series) for series in GRADE_SERIES},
        of_the_day=of_the_day,
        has_solved_the_days=results.has_solved(of_the_day),
        own_due=own_due,
        own_status=_own_status(notebook, own_due, caller.words),
    )


def _own_status(notebook: Notebook, due: int, words: Words) -> str:
    if due:
        return words.say("puzzles.own.due", count=due)
    turns = notebook.read(CostlyTurn).values()
    if waits := [turn.due_at - notebook.now for turn in turns if not turn.mended]:
        return words.say("puzzles.own.waiting", count=math.ceil(min(waits) / DAY))
    return words.say("puzzles.own.none")
