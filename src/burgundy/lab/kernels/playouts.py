"""Whole games of random moves, which measure the engine alone."""

from burgundy.engine.chance import next_random, unsigned
from burgundy.engine.native.compiling import long_entry
from burgundy.engine.native.structs import copy_struct
from burgundy.engine.set_up import set_up
from burgundy.engine.state import state_at
from burgundy.engine.turn import play

_HALF_BITS = unsigned(32)


@long_entry
def play_at_random(box_address: int, state_address: int, first_seed: int, games: int) -> int:
    """Deal and play games to their ends, and count the moves. The last game stays in the state."""
    box, state = state_at(box_address), state_at(state_address)
    moves = 0
    for seed in range(first_seed, first_seed + games):
        copy_struct(state, box)
        state.generator = seed
        set_up(state)
        while not state.over:
            bits = next_random(state) >> _HALF_BITS
            play(state, state.legal[(bits * unsigned(state.legal_count)) >> _HALF_BITS])
            moves += 1
    return moves
