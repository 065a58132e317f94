"""Whole games of random moves."""

import numpy as np
from numpy.typing import NDArray

from burgundy.engine.chance import mix, next_random, unsigned
from burgundy.engine.hidden import deal_unseen
from burgundy.engine.native.compiling import long_entry
from burgundy.engine.native.structs import copy_struct
from burgundy.engine.scoring import total_score
from burgundy.engine.state import state_at
from burgundy.engine.turn import play

_HALF_BITS = unsigned(32)


@long_entry
def play_at_random(
    view_address: int, state_address: int, seed: int, first: int, scores: NDArray[np.int32]
) -> int:
    """Deal and play a game from the view for each row of scores, and count the moves.

    The games are numbered from `first`, and a number and an unsigned seed fix a game.
    """
    view, state = state_at(view_address), state_at(state_address)
    moves = 0
    for game in range(len(scores)):
        copy_struct(state, view)
        state.generator = unsigned(mix(unsigned(seed)) + unsigned(first + game))
        deal_unseen(state)
        while not state.over:
            bits = next_random(state) >> _HALF_BITS
            play(state, state.legal[(bits * unsigned(state.legal_count)) >> _HALF_BITS])
            moves += 1
        for seat in range(state.player_count):
            scores[game, seat] = total_score(state, seat)
    return moves
