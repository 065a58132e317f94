"""A puzzle at a table: its goal, how the try stands, and the words of a nudge or a solution."""

from collections.abc import Sequence
from typing import TypedDict

from burgundy.ai.coach.habits import actions_of
from burgundy.game.move import Move
from burgundy.puzzles.attempt import Attempt
from burgundy.puzzles.puzzle import Puzzle
from burgundy.tables.puzzle_errand import DAILY, LADDER, OWN, PuzzleErrand
from burgundy.tables.snapshot import Snapshot
from burgundy.web.presenter.coaching import Advice, Step, present_steps
from burgundy.web.presenter.question import Asked, ask, tell
from burgundy.words import Words


class Attempted(TypedDict):
    """How a try at a puzzle stands."""

    goal: str
    count: str
    """The points gained and wanted. Empty where there is no such goal."""
    finished: bool
    """Whether the moves so far have earned a verdict."""
    answers: list[str]
    """Moves that are not played, but handed in for a verdict."""
    series: str
    """That of the next puzzle."""


def present_attempt(snapshot: Snapshot, words: Words) -> Attempted | None:
    """Only for the one who is trying."""
    if not (snapshot.my_turn and (errand := snapshot.puzzle)):
        return None
    view, puzzle = snapshot.view, errand.puzzle
    series = LADDER if errand.series in (DAILY, OWN) else errand.series
    if puzzle is None:
        return {
            "goal": words.say("puzzles.goal.own"),
            "count": "",
            "finished": False,
            "answers": [str(move) for move in view.legal_moves() if not move.undoable],
            "series": series,
        }
    attempt = Attempt(puzzle, view, snapshot.moves)
    return {
        "goal": goal_text(puzzle, words),
        "count": words.say("puzzles.count", gained=attempt.gained, points=puzzle.points),
        "finished": attempt.finished,
        "answers": [],
        "series": series,
    }


def ask_in_puzzle(snapshot: Snapshot, attempt: Attempted, words: Words) -> Asked:
    """Once the try is over, nothing is asked."""
    if attempt["finished"]:
        return tell(words.say("puzzles.prompt.finished"))
    is_shipped = snapshot.puzzle and snapshot.puzzle.puzzle
    no_buying = words.say("error.puzzle_buy") if is_shipped else ""
    return ask(snapshot.view, words, free_undo=snapshot.free_undo, no_buying=no_buying)


def goal_text(puzzle: Puzzle, words: Words) -> str:
    sort = "survive" if puzzle.survival else "score"
    return words.say(f"puzzles.goal.{sort}.{puzzle.turns}", points=puzzle.points)


def puzzle_tags(errand: PuzzleErrand, words: Words) -> list[str]:
    if errand.puzzle is None:
        return [words.say("puzzles.own")]
    name = words.say("puzzles.daily" if errand.series == DAILY else "puzzles.tag")
    return [name, words.say(f"puzzles.grade.{errand.puzzle.grade}")]


def theme_names(puzzle: Puzzle | None, words: Words) -> list[str]:
    return [words.say(f"puzzles.theme.{theme}") for theme in (puzzle.themes if puzzle else ())]


def present_nudge(way_on: Sequence[Move] | None, puzzle: Puzzle | None, words: Words) -> Advice:
    """As a hint. It says where to look, and **Show me** then gives the next choice and no more."""
    if not way_on:
        text = words.say("puzzles.nudge.astray" if puzzle else "puzzles.nudge.astray.own")
        return _advice([{"move": "undo", "label": text}], words)
    choice = (actions_of(way_on) or way_on)[0]
    steps = present_steps(way_on[: way_on.index(choice) + 1], words)
    nudge = words.say(f"coach.nudge.{choice.verb}")
    if themes := theme_names(puzzle, words):
        nudge = words.say("puzzles.nudge.theme", nudge=nudge, theme=themes[0])
    return _advice(steps, words, nudge)


def present_solution(moves: Sequence[str], words: Words) -> Advice:
    """As a hint that holds nothing back."""
    return _advice(present_steps(moves, words), words)


def _advice(steps: list[Step], words: Words, nudge: str = "") -> Advice:
    held_back = len(steps) if nudge else 0
    return {
        "nudge": {"text": nudge, "show": words.say("coach.hint.show"), "steps": held_back},
        "steps": steps,
        "reasons": [],
        "gain": "",
    }
