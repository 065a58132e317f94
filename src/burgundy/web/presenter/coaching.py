"""The coach's answers at the table, in words."""

from collections.abc import Iterable
from typing import TypedDict

from burgundy.ai.coach import AiResult, Hint
from burgundy.ai.coach.findings import TELLING_CHANCE_COST
from burgundy.ai.coach.ledgers import percent
from burgundy.words import Words

# Smaller differences are within the noise of the search.
_LEAST_POINTS = 0.2


class Step(TypedDict):
    move: str
    label: str


class Nudge(TypedDict):
    text: str
    show: str
    steps: int
    """How many of the advice's first steps it speaks of."""


class Advice(TypedDict):
    """A nudge, the moves one by one, why they are good, and what they gain over the next best."""

    nudge: Nudge
    steps: list[Step]
    reasons: list[str]
    gain: str


def present_steps(moves: Iterable[str], words: Words) -> list[Step]:
    return [{"move": str(move), "label": words.move(move)} for move in moves]


def present_hint(hint: Hint, words: Words) -> Advice:
    return {
        "nudge": _nudge(hint, words),
        "steps": present_steps(hint.moves, words),
        "reasons": [words.reason(reason) for reason in hint.reasons],
        "gain": _gain(hint, words),
    }


def ai_result_text(result: AiResult, words: Words) -> str:
    """How the AI fared on the same solo deal."""
    return words.say(
        "table.ai.won" if result.won else "table.ai.lost",
        level=words.level(result.level),
        score=result.score,
        aaron=result.aaron_score,
        round=result.round,
    )


def _nudge(hint: Hint, words: Words) -> Nudge:
    """With no choice to find, there is nothing to hold back."""
    verbs = [move.verb for move in hint.moves]
    is_a_puzzle = hint.next_best and hint.reasons[0].code != "round_is_lost"
    return {
        "text": words.say(f"coach.nudge.{hint.nudge}"),
        "show": words.say("coach.hint.show"),
        "steps": verbs.index(hint.nudge) + 1 if is_a_puzzle else 0,
    }


def _gain(hint: Hint, words: Words) -> str:
    if not hint.next_best:
        return words.say("coach.hint.only_way")
    line, gained = words.line(hint.next_best), percent(hint.chance_gain)
    if hint.chance_gain >= TELLING_CHANCE_COST:
        return words.say("coach.hint.gain_in_chance", percent=gained, line=line)
    if hint.gain >= _LEAST_POINTS:
        return words.say("coach.hint.gain", points=f"{hint.gain:.1f}", line=line)
    return words.say("coach.hint.close", line=line)
