"""Many games stepped in one call. Threads take stretches of them, and share nothing."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from burgundy.engine.chance import mix, unsigned
from burgundy.engine.hidden import hide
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
_HALF_BITS = unsigned(32)


class Step(NamedTuple):
    """All games after a reset or a step: one row for each. The arrays are new each time."""

    observations: NDArray[np.uint8]
    """What the seat to move sees."""
    masks: NDArray[np.int8]
    """1 for each legal action."""
    legal_actions: NDArray[np.int16]
    """The same actions as a short list, filled up with -1."""
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """By seat; 0 but for a game that has just ended."""
    done: NDArray[np.bool_]
    """Whether the step ended a game. The row then shows the next game's first position."""
    scores: NDArray[np.int32]
    """By seat. Where a game has just ended, its final scores."""


class Batch(NamedTuple):
    """The games themselves."""

    box: NDArray[np.uint8]
    """The bytes of a state that waits to be dealt."""
    states: NDArray[np.uint8]
    seeds: NDArray[np.uint64]


@compiled
def _deal(box: State, state: State, seed: int) -> None:
    copy_struct(state, box)
    state.generator = seed
    set_up(state)


@long_entry
def advance(
    batch: Batch, actions: NDArray[np.int64], step: Step, scratch: Any, first: int, end: int
) -> None:
    """Play a legal action in each game of a stretch, or deal it where the action is `NOTHING`."""
    box, view = state_at(batch.box.ctypes.data), state_at(scratch.ctypes.data)
    for game in range(first, end):
        state = state_at(batch.states[game].ctypes.data)
        if actions[game] == NOTHING:
            _deal(box, state, batch.seeds[game])
        else:
            play(state, actions[game])
        step.done[game] = state.over
        for seat in range(state.player_count):
            step.rewards[game, seat] = reward(state, seat)
            step.scores[game, seat] = total_score(state, seat)
        if state.over:
            batch.seeds[game] = unsigned(int(batch.seeds[game]) + unsigned(len(batch.seeds)))
            _deal(box, state, batch.seeds[game])

        step.to_move[game] = state.to_move
        copy_struct(view, state)
        hide(view, state.to_move)
        write_observation(view, state.to_move, step.observations[game])
        write_mask(view, step.masks[game])
        for position in range(MAX_LEGAL):
            is_listed = position < view.legal_count
            step.legal_actions[game, position] = view.legal[position] if is_listed else NOTHING


@entry
def first_illegal(legal_actions: NDArray[np.int16], actions: NDArray[np.int64]) -> int:
    """The first game whose action is not in its list, or `NOTHING`."""
    for game in range(len(actions)):
        action = actions[game]
        matches = 0
        for position in range(MAX_LEGAL):
            matches += legal_actions[game, position] == np.int16(action)
        if matches == 0 or action < 0 or action != np.int16(action):
            return game
    return NOTHING


@entry
def pick_at_random(legal_actions: NDArray[np.int16], key: int, actions: NDArray[np.int64]) -> None:
    for game in range(len(actions)):
        count = 0
        for position in range(MAX_LEGAL):
            count += legal_actions[game, position] != NOTHING
        bits = mix(unsigned(key + game)) >> _HALF_BITS
        actions[game] = legal_actions[game, (bits * unsigned(count)) >> _HALF_BITS]
