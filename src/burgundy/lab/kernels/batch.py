"""Many games stepped in one call. Threads take stretches of them, and share nothing."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from burgundy.engine.chance import mix, unsigned
from burgundy.engine.hidden import deal_unseen, hide
from burgundy.engine.moves import NOTHING
from burgundy.engine.native.compiling import compiled, entry, long_entry
from burgundy.engine.native.structs import copy_struct
from burgundy.engine.scoring import total_score
from burgundy.engine.set_up import set_up
from burgundy.engine.state import MAX_LEGAL, State, state_at
from burgundy.engine.turn import play
from burgundy.lab.kernels.observing import write_mask, write_observation
from burgundy.lab.kernels.rewards import reward

STATE_SIZE = np.dtype(State).itemsize
# In place of an action, beside `NOTHING`.
DEAL = -2
_HALF_BITS = unsigned(32)


class Step(NamedTuple):
    """The games that a call changed, in the order in which it named them. The arrays are new."""

    observations: NDArray[np.uint8]
    """What the seat to move sees."""
    masks: NDArray[np.int8]
    """1 for each legal action."""
    legal_actions: NDArray[np.int16]
    """The same actions as a short list, filled up with -1."""
    to_move: NDArray[np.int8]
    """-1 in a game that is over."""
    rewards: NDArray[np.float32]
    """By seat; 0 but where `done`."""
    done: NDArray[np.bool_]
    """Whether the game ended. With `auto_reset` the row shows the next game's first position."""
    scores: NDArray[np.int32]
    """By seat. Where `done`, the final scores."""


class Batch(NamedTuple):
    """The games themselves."""

    box: NDArray[np.uint8]
    """The bytes of a state that waits to be dealt."""
    states: NDArray[np.uint8]
    seeds: NDArray[np.uint64]
    legal_actions: NDArray[np.int16]
    """As in a `Step`, but out of the caller's reach: actions are checked by these."""
    auto_reset: bool


@compiled
def _deal(box: State, state: State, seed: int) -> None:
    copy_struct(state, box)
    state.generator = seed
    set_up(state)


@long_entry
def advance(
    batch: Batch,
    rows: NDArray[np.int64],
    actions: NDArray[np.int64],
    step: Step,
    scratch: Any,
    first: int,
    end: int,
) -> None:
    """In a stretch of the rows, play a legal action, `DEAL` or do `NOTHING`, and tell the step."""
    box, view = state_at(batch.box.ctypes.data), state_at(scratch.ctypes.data)
    for place in range(first, end):
        row = rows[place]
        state = state_at(batch.states[row].ctypes.data)
        if actions[place] == DEAL:
            _deal(box, state, batch.seeds[row])
        elif actions[place] != NOTHING:
            play(state, actions[place])
        step.done[place] = state.over
        for seat in range(state.player_count):
            step.rewards[place, seat] = reward(state, seat)
            step.scores[place, seat] = total_score(state, seat)
        if state.over and batch.auto_reset:
            batch.seeds[row] = unsigned(int(batch.seeds[row]) + unsigned(len(batch.seeds)))
            _deal(box, state, batch.seeds[row])

        step.to_move[place] = NOTHING if state.over else state.to_move
        copy_struct(view, state)
        hide(view, state.to_move)
        write_observation(view, state.to_move, step.observations[place])
        write_mask(view, step.masks[place])
        for position in range(MAX_LEGAL):
            action = view.legal[position] if position < view.legal_count else NOTHING
            step.legal_actions[place, position] = batch.legal_actions[row, position] = action


@long_entry
def deal_hidden_cards(
    states: NDArray[np.uint8],
    rows: NDArray[np.int64],
    seats: NDArray[np.int64],
    seeds: NDArray[np.uint64],
) -> None:
    """In each of the rows, deal again all that its seat cannot see."""
    for place in range(len(rows)):
        state = state_at(states[rows[place]].ctypes.data)
        hide(state, seats[place])
        state.generator = seeds[place]
        deal_unseen(state)


@entry
def first_illegal(
    legal_actions: NDArray[np.int16], rows: NDArray[np.int64], actions: NDArray[np.int64]
) -> int:
    """The place of the first action that is not in its row's list, or `NOTHING`.

    A game that is over takes `NOTHING` as its action, and no other game does.
    """
    for place in range(len(rows)):
        row, action = rows[place], actions[place]
        matches = 0
        for position in range(MAX_LEGAL):
            matches += legal_actions[row, position] == np.int16(action)
        is_filling = action == NOTHING and matches < MAX_LEGAL
        if matches == 0 or is_filling or action != np.int16(action):
            return place
    return NOTHING


@entry
def pick_at_random(
    legal_actions: NDArray[np.int16], rows: NDArray[np.int64], key: int, actions: NDArray[np.int64]
) -> None:
    for place in range(len(rows)):
        row, count = rows[place], 0
        for position in range(MAX_LEGAL):
            count += legal_actions[row, position] != NOTHING
        bits = mix(unsigned(key + place)) >> _HALF_BITS
        actions[place] = legal_actions[row, (bits * unsigned(count)) >> _HALF_BITS]
