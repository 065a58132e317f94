"""Compiled games of random moves, from any position."""

from ctypes import addressof
from typing import cast

import numpy as np
from numpy.typing import NDArray

from burgundy.engine.state import State
from burgundy.game.game import View
from burgundy.game.option_types import whole_number
from burgundy.game.seeds import checked_seed
from burgundy.lab.kernels.playouts import play_at_random

MAX_PLAYOUTS = 100_000_000
# Ctrl-C waits for compiled code, so each call is short.
_GAMES_PER_CALL = 4096


def playouts(view: View, count: int, seed: int | None = None) -> NDArray[np.int32]:
    """The final scores of random games from a view, by game and seat.

    Each game deals the unseen cards anew, and all its legal moves are equally likely.
    """
    return counted_playouts(view, count, seed)[0]


def counted_playouts(view: View, count: int, seed: int | None) -> tuple[NDArray[np.int32], int]:
    """The same, with the number of moves in all the games."""
    if not isinstance(view, View):
        raise TypeError("playouts takes a view: pass game.view(seat)")
    scores = np.empty((whole_number("count", count, 1, MAX_PLAYOUTS), view._box.players), np.int32)
    bits = cast(int, np.uint64(checked_seed(seed)))
    state, moves = State(), 0
    for first in range(0, len(scores), _GAMES_PER_CALL):
        some = scores[first : first + _GAMES_PER_CALL]
        moves += play_at_random(addressof(view._state), addressof(state), bits, first, some)
    return scores, moves
