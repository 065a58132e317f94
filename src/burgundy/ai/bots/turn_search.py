"""The compiled search, from Python. It is given a view, and so cannot peek."""

from collections.abc import Sequence
from ctypes import addressof

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.bots.priorities import Priorities, new_search, priorities_for
from burgundy.ai.bots.random_bot import seed_for
from burgundy.ai.kernels.network import OUTPUTS
from burgundy.ai.kernels.rollouts import plan, roll_out
from burgundy.ai.kernels.search import MAX_LINE, Line
from burgundy.ai.weights import shipped_weights
from burgundy.game.game import View
from burgundy.game.move import Move

Outlooks = NDArray[np.float64]


class TurnSearch:
    """Thinks about one view, whose seat must be the one to move."""

    def __init__(self, view: View, seed: int, priorities: Priorities | None = None) -> None:
        self.players = view._box.players
        self.priorities = priorities or priorities_for(self.players)
        self._view = view
        self._seed = seed
        self._guess = seed_for(view, seed)
        self._search = new_search(self.priorities, self._guess)
        # Compiled code gets only addresses, so all three must be kept alive here. The cache alone
        # does not: two threads that load the weights at once get an array each.
        self._weights = shipped_weights(self.players)
        self._addresses = addressof(self._search), self._weights.ctypes.data, addressof(view._state)
        self._deals = 0

    @property
    def work(self) -> int:
        """How many positions it has judged."""
        return self._search.work

    def lines(self, count: int, opening: Sequence[Move] = ()) -> list[Line]:
        """The best ways to play on until `end` or `buy`, of those that begin with an opening."""
        search = self._search
        search.lines_wanted = count
        search.whim_seed = self._seed
        # One guess at the hidden cards serves all calls, so that their lines compare.
        search.generator = self._guess
        actions = [move.action for move in opening[:MAX_LINE]]
        search.opening.length = len(actions)
        search.opening.moves[: len(actions)] = actions
        plan(*self._addresses)
        return [Line.from_buffer_copy(line) for line in search.lines[: search.line_count]]

    def roll_out(self, lines: Sequence[Line], deals: int, turns: int) -> Outlooks:
        """Outlooks by fresh deal, line and further turn."""
        outlooks = np.empty((deals, len(lines), turns, OUTPUTS), np.float32)
        addresses = np.array([addressof(line) for line in lines], np.intp)
        roll_out(*self._addresses, addresses, self._deals, outlooks)
        self._deals += deals
        return outlooks.astype(np.float64)

    def moves_of(self, line: Line) -> tuple[Move, ...]:
        moves = self._view._table.by_action
        return tuple(moves[action] for action in line.moves[: line.length])
