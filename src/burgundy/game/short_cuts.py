"""Quicker ways into the engine, for the two calls that a bot makes at every move."""

import struct
from collections.abc import Callable
from functools import cache

from numba import config, types

from burgundy.engine.entries import try_move
from burgundy.engine.state import MAX_LEGAL, State

# LEGAL_ACTIONS[state.legal_count](state) is `state.legal[:state.legal_count]`, in half the time.
LEGAL_ACTIONS = tuple(
    struct.Struct(f"{vars(State)['legal'].offset}x{count}h").unpack_from
    for count in range(MAX_LEGAL + 1)
)


@cache
def direct_try_move() -> Callable[[int, int], bool]:
    """The machine code of `try_move`, without numba's choice of a version by argument types."""
    if config.DISABLE_JIT:
        return try_move
    direct: Callable[[int, int], bool] = try_move.compile((types.intp, types.intp))  # type: ignore[attr-defined]
    return direct
