"""A search on batched games: it tries every way to play its turn, in several deals at once.

burgundy arena examples/search_bot.py:SearchBot medium --games 100
"""

import numpy as np

from burgundy import Move, View
from burgundy.lab import ACTIONS, BatchedGames, move_for

DEALS = 4  # Each node of the search is so many rows, side by side.
MOST_NODES = 256  # At one depth.
WIN_WORTH = 20  # In points.
SHOWS_A_CARD = np.array([move.split()[0] in ("buy", "end", "good", "animal") for move in ACTIONS])


def rows_of(nodes: np.ndarray) -> np.ndarray:
    return (nodes[:, None] * DEALS + np.arange(DEALS)).ravel()


class SearchBot:
    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed
        self.games: BatchedGames | None = None

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        if self.games is None:
            settings = {"edition": view.edition, "options": view.options, "threads": 1}
            self.games = BatchedGames(
                MOST_NODES * DEALS, len(view.players), self.seed, auto_reset=False, **settings
            )
        _, action = max(self.leaves(self.games, view))
        return move_for(view, action)

    def leaves(self, games: BatchedGames, view: View):
        """The worth and the first action of each line, up to the first new card that it shows."""
        step = games.load(view, range(DEALS))
        goes_on, firsts = np.array([True]), None
        while goes_on.any():
            # Until a new card shows, all of a node's deals have the same legal actions.
            legal = step.legal_actions[::DEALS]
            is_wanted = (legal >= 0) & goes_on[:, None]
            parents, slots = np.argwhere(is_wanted)[:MOST_NODES].T
            actions = legal[parents, slots]
            firsts = actions if firsts is None else firsts[parents]

            rows = np.arange(len(actions) * DEALS)
            games.copy(rows_of(parents), rows)
            step = games.step(actions.repeat(DEALS), rows)

            goes_on = ~SHOWS_A_CARD[actions]
            ended = np.flatnonzero(~goes_on)
            score, chance = games.evaluate(rows_of(ended), seats=view.seat)
            worths = (score + WIN_WORTH * chance).reshape(-1, DEALS).mean(axis=1)
            yield from zip(worths, firsts[ended], strict=True)
