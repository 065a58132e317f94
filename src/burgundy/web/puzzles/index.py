"""The page of the puzzles, and opening one."""

import math
import time
from datetime import date
from http import HTTPStatus
from typing import NamedTuple

from fastapi import Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from burgundy.puzzles.choosing import puzzle_of_the_day
from burgundy.puzzles.puzzle import grade_of
from burgundy.puzzles.themes import THEMES
from burgundy.tables.household import Player
from burgundy.tables.own_turns import DAY, due_turns, own_turns
from burgundy.tables.puzzle_errand import LADDER
from burgundy.tables.puzzle_results import GRADE_SERIES, PuzzleResults, puzzles_in
from burgundy.tables.puzzle_tables import open_puzzle
from burgundy.web.api.links import way_to
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


class PuzzleOrder(BaseModel):
    series: str = LADDER
    day: date = Field(default_factory=date.today)
    """On the player's own calendar, for the puzzle of the day."""


class Shelf(NamedTuple):
    solved: int
    total: int


@router.get("/puzzles")
def page(request: Request, caller: CallerDep) -> HTMLResponse:
    """The next puzzle, the day's, the player's own turns, and each theme and grade."""
    player = caller.player
    results = PuzzleResults(caller.service, player)
    own_due = len(list(due_turns(caller.service, player)))

    def shelf(series: str) -> Shelf:
        puzzles = puzzles_in(series)
        return Shelf(sum(map(results.has_solved, puzzles)), len(puzzles))

    return render(
        request,
        "puzzles/index.html",
        player=player,
        has_tried=bool(results.first_tries),
        grade=grade_of(results.level),
        whole=shelf(LADDER),
        themes={theme: shelf(theme) for theme in THEMES},
        grades={series: shelf(series) for series in GRADE_SERIES},
        own_due=own_due,
        own_status=_own_status(caller, player, own_due),
    )


def _own_status(caller: Caller, player: Player, due: int) -> str:
    if due:
        return caller.words.say("puzzles.own.due", count=due)
    turns, now = own_turns(caller.service, player).values(), time.time()
    if waits := [turn.due_at - now for turn in turns if turn.due_at > now and not turn.mended]:
        return caller.words.say("puzzles.own.waiting", count=math.ceil(min(waits) / DAY))
    return caller.words.say("puzzles.own.none")


@router.get("/web/puzzles/daily")
def daily_status(day: date, caller: CallerDep) -> dict[str, object]:
    """How the player stands with a day's puzzle."""
    puzzle, say = puzzle_of_the_day(day), caller.words.say
    solved = PuzzleResults(caller.service, caller.player).has_solved(puzzle)
    key = "puzzles.daily.solved" if solved else "puzzles.daily.new"
    return {"solved": solved, "text": say(key, grade=say(f"puzzles.grade.{puzzle.grade}"))}


@router.post("/web/puzzles", status_code=HTTPStatus.CREATED)
def start(order: PuzzleOrder, caller: CallerDep) -> dict[str, str]:
    """Lay out the next puzzle of a series."""
    caller.count_new_table()
    return way_to(open_puzzle(caller.service, caller.player, order.series, order.day))
