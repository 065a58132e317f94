"""What a puzzle's table asks, beside its moves: a verdict, a nudge, the solution, another try."""

from functools import partial
from typing import Literal, TypedDict

from pydantic import BaseModel

from burgundy.ai.coach.second_tries import mends
from burgundy.puzzles.attempt import Attempt
from burgundy.puzzles.puzzle import grade_of
from burgundy.tables.errors import Conflict
from burgundy.tables.host import Lane
from burgundy.tables.puzzle_results import PuzzleResults
from burgundy.tables.puzzle_tables import PuzzleTry
from burgundy.tables.snapshot import Snapshot
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.presenter.coaching import Advice
from burgundy.web.presenter.puzzle import present_nudge, present_solution, theme_names
from burgundy.web.presenter.state import State, presented
from burgundy.web.routing import new_router

Outcome = Literal["solved", "failed", "shown"]

router = new_router("/web/tables/{table_id}/puzzle")


class Versioned(BaseModel):
    version: int


class HandingIn(Versioned):
    answer: str | None = None
    """In a turn of one's own, the move that would show a new card. It is judged, and not played."""


class Verdict(TypedDict):
    outcome: Outcome
    headline: str
    text: str
    facts: list[str]


class Solution(TypedDict):
    state: State
    advice: Advice
    verdict: Verdict


@router.post("/verdict")
async def verdict(table_id: str, body: HandingIn, caller: CallerDep) -> Verdict:
    """Judge the table's moves, and keep the result. Asking twice changes nothing."""
    service = caller.service
    tried = await service.run(lambda: PuzzleTry(service, table_id, caller.who, body.version))
    if tried.is_shown:
        return await service.run(partial(_shown, tried, caller))
    if tried.puzzle:
        return await service.run(partial(_judged_by_points, tried, caller))
    turn = await service.run(lambda: tried.own_turn)
    line = turn.first_stretch([*tried.moves, body.answer] if body.answer else [*tried.moves])
    if not line or line[-1].undoable:
        raise Conflict("puzzle_unfinished")
    played, better = turn.first_stretch(turn.played), turn.first_stretch(turn.better)
    right = await service.run(partial(mends, turn.view, line, played, better), Lane.THINKING)
    return await service.run(partial(_judged_by_coach, tried, caller, right=right))


@router.post("/nudge")
def nudge(table_id: str, body: Versioned, caller: CallerDep) -> Advice:
    """Where to look next, from the position as it is."""
    tried = PuzzleTry(caller.service, table_id, caller.who, body.version)
    advice = present_nudge(tried.way_on(), tried.puzzle, caller.words)
    tried.keep(solved=False)
    return advice


@router.post("/solution")
def solution(table_id: str, caller: CallerDep) -> Solution:
    """Lay the puzzle out again, and give the moves for the page to play."""
    tried = PuzzleTry(caller.service, table_id, caller.who)
    tried.keep(solved=False)
    table = tried.start_over(for_the_solution=True)
    return {
        "state": presented(Snapshot(table, caller.who), caller.words),
        "advice": present_solution(tried.way_on() or (), caller.words),
        "verdict": _shown(tried, caller),
    }


@router.post("/again")
def again(table_id: str, caller: CallerDep) -> State:
    """Lay the puzzle out again."""
    table = PuzzleTry(caller.service, table_id, caller.who).start_over()
    return presented(Snapshot(table, caller.who), caller.words)


def _judged_by_points(tried: PuzzleTry, caller: Caller) -> Verdict:
    attempt, say = tried.attempt, caller.words.say
    if not attempt.finished:
        raise Conflict("puzzle_unfinished")
    tried.keep(solved=attempt.solved)
    if not attempt.solved:
        short = attempt.puzzle.points - attempt.gained
        return _verdict("failed", say("puzzles.failed.text", count=short), [], caller)
    results = PuzzleResults(caller.service, tried.player)
    is_unaided = results.first_tries[attempt.puzzle.id]
    text = say(f"puzzles.solved.{'unaided' if is_unaided else 'text'}", gained=attempt.gained)
    level = say("puzzles.level", grade=say(f"puzzles.grade.{grade_of(results.level)}"))
    return _verdict("solved", text, [*theme_names(tried.puzzle, caller.words), level], caller)


def _judged_by_coach(tried: PuzzleTry, caller: Caller, *, right: bool) -> Verdict:
    tried.keep(solved=right)
    if not right:
        return _verdict("failed", caller.words.say("puzzles.failed.own"), [], caller)
    key = "puzzles.solved.own" if tried.own_turn.mended else "puzzles.solved.own.again"
    return _verdict("solved", caller.words.say(key), [], caller)


def _shown(tried: PuzzleTry, caller: Caller) -> Verdict:
    words = caller.words
    if tried.puzzle:
        line = Attempt(tried.puzzle, tried.puzzle.view, ()).way_on() or ()
        text = words.say("puzzles.shown.text", line=words.line(line))
        return _verdict("shown", text, theme_names(tried.puzzle, words), caller)
    turn = tried.own_turn
    lines = {"better": words.line(turn.better), "played": words.line(turn.played)}
    return _verdict("shown", words.say("puzzles.shown.own", **lines), [], caller)


def _verdict(outcome: Outcome, text: str, facts: list[str], caller: Caller) -> Verdict:
    headline = caller.words.say(f"puzzles.{outcome}")
    return {"outcome": outcome, "headline": headline, "text": text, "facts": facts}
