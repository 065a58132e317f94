"""The stack of decisions that wait for the seat to move."""

from enum import IntEnum

from burgundy.engine.native.compiling import compiled
from burgundy.engine.state import ANY_DIE, Decision, State


@compiled
def ask(state: State, decision: int, detail: int) -> None:
    """Put a decision before all that wait already."""
    waiting = state.waiting[state.waiting_count]
    waiting.decision = decision
    waiting.detail = detail
    state.waiting_count += 1


@compiled
def dismiss(state: State) -> None:
    state.waiting_count -= 1
    waiting = state.waiting[state.waiting_count]
    waiting.decision = 0
    waiting.detail = 0


@compiled
def current_decision(state: State) -> int:
    if state.waiting_count == 0:
        return Decision.TURN.value
    return state.waiting[state.waiting_count - 1].decision


@compiled
def current_die(state: State) -> int:
    """The die of the action that waits. Effects need none, so any will do for them."""
    if current_decision(state) == Decision.ACTION:
        return state.waiting[state.waiting_count - 1].detail
    return ANY_DIE


def set_of(*members: IntEnum) -> int:
    """Some decisions, or some verbs, as one number that `is_among` reads."""
    return sum(1 << member for member in members)


@compiled
def is_among(member: int, members: int) -> bool:
    return members >> member & 1 == 1
