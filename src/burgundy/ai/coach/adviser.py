"""The coach's view of a turn: a thinker whose chances are fit to be shown to a player."""

import math
from collections.abc import Sequence
from operator import attrgetter

from burgundy.ai.bots.turn_search import TurnSearch
from burgundy.ai.kernels.search import MAX_LINES, Line
from burgundy.engine.moves import BUY_MOVE
from burgundy.engine.state import TURNS_PER_ROUND
from burgundy.game.game import View
from burgundy.game.move import Move

# The same view always gets the same advice.
COACH_SEED = 0
# By seats: the real odds are about `factor * odds ** power`. In solo the network predicts play
# with no look-ahead (fitted on 700 tough and brutal games of `hard`). With two seats it expects
# the slips that its rivals made in training (fitted on 3,000 games of its own, without them).
_FACTOR_AND_POWER = {1: (1.3, 1.0), 2: (0.85, 1.12)}
_DRAWS_TRIED = 100


class Adviser(TurnSearch):
    def __init__(self, view: View) -> None:
        super().__init__(view, COACH_SEED)
        aaron = view.aaron
        is_behind = aaron is not None and aaron.lead > 0 and not aaron.won_in_round
        self._is_last_chance = is_behind and view.turn == TURNS_PER_ROUND

    def lines(self, count: int, opening: Sequence[Move] = ()) -> list[Line]:
        """When the game hangs on a `buy`, the network's guess is poor, so draws are tried."""
        if not self._is_last_chance:
            return super().lines(count, opening)
        lines = super().lines(MAX_LINES, opening)
        for line in lines:
            if line.moves[line.length - 1] == BUY_MOVE:
                self._try_draws(line)
        return sorted(lines, key=attrgetter("liking"), reverse=True)[:count]

    def _try_draws(self, line: Line) -> None:
        # The same deals for every line, however it was asked for.
        self._search.generator, self._deals = self._guess, 0
        outlook = self.roll_out([line], _DRAWS_TRIED, turns=1).mean(axis=0)[0, 0]
        line.outlook.own, line.outlook.rivals, line.outlook.win = outlook
        line.liking = outlook @ self.priorities.weights

    def chance_after(self, line: Line) -> float:
        """The chance to win, for a seat that plays like `hard`."""
        chance = line.outlook.win
        factor, power = _FACTOR_AND_POWER.get(self.players, (1.0, 1.0))
        wins, losses = factor * math.pow(chance, power), math.pow(1 - chance, power)
        return wins / (wins + losses)
