"""Quicker ways into the engine, for the two calls that a bot makes at every move."""

import struct
from collections.abc import Callable
from functools import cache

from burgundy.engine.entries import try_move
from burgundy.engine.native.compiling import for_integers
from burgundy.engine.state import MAX_LEGAL, State

# LEGAL_ACTIONS[state.legal_count](state) is `state.legal[:state.legal_count]`, in half the time.
LEGAL_ACTIONS = tuple(
    struct.Struct(f"{vars(State)['legal'].offset}x{count}h").unpack_from
    for count in range(MAX_LEGAL + 1)
)


@cache
def direct_try_move() -> Callable[[int, int], bool]:
    """The machine code of `try_move`. It is compiled when first asked for, not on import."""
    return for_integers(try_move)
