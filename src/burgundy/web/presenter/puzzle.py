"""A puzzle at a table: its goal, how the try stands, and the words of a nudge or a solution."""

from collections.abc import Sequence

from burgundy.ai.coach.habits import actions_of
from burgundy.game.move import Move
from burgundy.tables.modes.exercise import Attempted, Exercise
from burgundy.tables.snapshot import Snapshot
from burgundy.web.presenter.coaching import Advice, Step, present_steps
from burgundy.web.presenter.question import Asked, ask, tell
from burgundy.words import Words


def present_attempt(snapshot: Snapshot, words: Words) -> Attempted | None:
    """Only for the one who is trying."""
    if snapshot.my_turn and isinstance(snapshot.mode, Exercise):
        return snapshot.mode.standing(snapshot.view, snapshot.moves, words)
    return None


def ask_in_exercise(snapshot: Snapshot, standing: Attempted, words: Words) -> Asked:
    """Once the try is over, nothing is asked."""
    if standing["finished"]:
        return tell(words.say("puzzles.prompt.finished"))
    is_for_points = isinstance(snapshot.mode, Exercise) and snapshot.mode.is_for_points
    no_buying = words.say("error.puzzle_buy") if is_for_points else ""
    return ask(snapshot.view, words, free_undo=True, no_buying=no_buying)


def present_nudge(way_on: Sequence[Move] | None, exercise: Exercise, words: Words) -> Advice:
    """As a hint. It says where to look, and **Show me** then gives the next choice and no more."""
    if not way_on:
        text = words.say(exercise.astray)
        return _advice([{"move": "undo", "label": text}], words)
    choice = (actions_of(way_on) or way_on)[0]
    steps = present_steps(way_on[: way_on.index(choice) + 1], words)
    nudge = words.say(f"coach.nudge.{choice.verb}")
    if themes := exercise.themes(words):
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
