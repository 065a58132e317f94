"""The sorts of mistake that players repeat. The strategy guide has a part for each."""

from collections.abc import Sequence

from burgundy.ai.coach.outcomes import Outcome
from burgundy.game.move import Move

HABITS = (
    *("building", "hurrying", "taking", "triples", "idling", "silver"),
    *("selling", "workers", "hand", "rewards", "aaron"),
)

_CHOOSING_A_DIE = ("play", "use")
_REWARDS = ("bonus", "good", "animal", "skip")
_SMALL_ACTIONS = ("silver", "workers", "convert")
_CARD_ACTIONS = ("take", "keep", "build", "sell")
# By the verb of the action that should have been played.
_MISSED = {"workers": "workers", "sell": "selling", "take": "taking", "keep": "taking"}


def habit_of(better: Outcome, played: Outcome) -> str:
    """The habit behind the first action in which two lines differ."""
    if played.loses_round and not better.loses_round:
        return "aaron"
    pairs = zip(actions_of(better.moves), actions_of(played.moves), strict=False)
    for right, wrong in pairs:
        if right != wrong:
            return _habit_between(right.verb, wrong.verb)
    return "workers" if better.me.workers > played.me.workers else "hand"


def actions_of(moves: Sequence[Move]) -> list[Move]:
    """A line without the dice that it is played with."""
    return [move for move in moves if move.verb not in _CHOOSING_A_DIE]


def _habit_between(right: str, wrong: str) -> str:
    if right in _REWARDS or wrong in _REWARDS:
        return "rewards"
    if "buy" in (right, wrong) or right in ("silver", "convert"):
        return "silver"
    if wrong in _SMALL_ACTIONS and right in _CARD_ACTIONS:
        return "idling"
    if wrong == "sell":
        return "selling"
    if wrong == "build" and right in ("take", "keep"):
        return "hurrying"
    if right == "build":
        return "triples" if wrong == "build" else "building"
    return _MISSED.get(right, "taking")
