"""A puzzle at a table: its goal, how the try stands, and the words of a nudge or a solution."""

from collections.abc import Sequence

from burgundy.ai.coach.habits import actions_of
from burgundy.game.move import Move
from burgundy.puzzles.attempt import Attempt
from burgundy.puzzles.puzzle import Puzzle
from burgundy.tables.puzzle_errand import DAILY, LADDER, OWN, PuzzleErrand
from burgundy.tables.snapshot import Snapshot
from burgundy.web.presenter.board import Json
from burgundy.web.presenter.question import ask
from burgundy.words import Words


def ask_in_puzzle(table: Json, snapshot: Snapshot, errand: PuzzleErrand, words: Words) -> None:
    """As `ask`, with the goal. Once the try is over, nothing is asked."""
    view, puzzle = snapshot.view, errand.puzzle
    table["puzzle"] = standing = {
        "goal": words.say("puzzles.goal.own"),
        "count": "",
        "finished": False,
        "answers": [],
        "series": LADDER if errand.series in (DAILY, OWN) else errand.series,
    }
    if puzzle is None:
        standing["answers"] = [str(move) for move in view.legal_moves() if not move.undoable]
        ask(table, view, words)
        return
    attempt = Attempt(puzzle, view, snapshot.moves)
    count = words.say("puzzles.count", gained=attempt.gained, points=puzzle.points)
    standing.update(goal=goal_text(puzzle, words), count=count, finished=attempt.finished)
    if attempt.finished:
        table["prompt"] = words.say("puzzles.prompt.finished")
        table["hosting"]["can_undo"] = False
    else:
        ask(table, view, words, may_buy=False)
        table["reasons"]["deck"] = words.say("error.puzzle_buy")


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


def present_nudge(way_on: Sequence[Move] | None, puzzle: Puzzle | None, words: Words) -> Json:
    """As a hint. It says where to look, and **Show me** then gives the next choice and no more."""
    if not way_on:
        text = words.say("puzzles.nudge.astray" if puzzle else "puzzles.nudge.astray.own")
        return _advice([{"move": "undo", "label": text}], words)
    choice = (actions_of(way_on) or way_on)[0]
    steps = _steps(way_on[: way_on.index(choice) + 1], words)
    nudge = words.say(f"coach.nudge.{choice.verb}")
    if themes := theme_names(puzzle, words):
        nudge = words.say("puzzles.nudge.theme", nudge=nudge, theme=themes[0])
    return _advice(steps, words, nudge)


def present_solution(moves: Sequence[str], words: Words) -> Json:
    """As a hint that holds nothing back."""
    return _advice(_steps(moves, words), words)


def _steps(moves: Sequence[str], words: Words) -> list[Json]:
    return [{"move": str(move), "label": words.move(move)} for move in moves]


def _advice(steps: list[Json], words: Words, nudge: str = "") -> Json:
    held_back = len(steps) if nudge else 0
    return {
        "nudge": {"text": nudge, "show": words.say("coach.hint.show"), "steps": held_back},
        "steps": steps,
        "reasons": [],
        "gain": "",
    }
