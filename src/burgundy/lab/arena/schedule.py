"""Who sits where, on which deal, in each game of a run."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations

from burgundy.game.seeds import MAX_SEED

Seating = tuple[int, ...]
"""For each seat, the index of its bot."""


@dataclass(frozen=True)
class Schedule:
    """Every deal is played by every line-up of bots, once in each rotation of its seats.

    Twins would play the same game in every rotation. So a line-up of nothing but twins plays a
    deal once, and moves round the table from deal to deal.
    """

    bot_count: int
    players: int
    first_seed: int
    twins: frozenset[tuple[int, int]] = frozenset()
    """Each pair of bots that are the same bot, in both orders."""

    @property
    def games_per_deal(self) -> int:
        return len(self._plans[0])

    def game(self, number: int) -> tuple[int, Seating]:
        """The seed and the seating of a game, counted from 0."""
        deal, place = divmod(number, self.games_per_deal)
        seed = (self.first_seed + deal) % (MAX_SEED + 1)
        # By the seed, not the count, so that a run which starts at this seed repeats this game.
        return seed, self._plans[seed % len(self._plans)][place]

    @cached_property
    def _plans(self) -> list[list[Seating]]:
        """One deal's seatings, for each order round the table: rotating keeps the neighbours."""
        orders = [(0, *others) for others in permutations(range(1, self.players))]
        rotations = range(self.players)
        return [
            [
                tuple(line_up[place] for place in order[turn:] + order[:turn])
                for line_up in self._line_ups()
                for turn in ([only_turn] if self._are_twins(line_up) else rotations)
            ]
            for only_turn in rotations
            for order in orders
        ]

    def _are_twins(self, line_up: Seating) -> bool:
        return all(pair in self.twins for pair in combinations(set(line_up), 2))

    def _line_ups(self) -> list[Seating]:
        bots = range(self.bot_count)
        if self.bot_count >= self.players:
            return list(combinations(bots, self.players))
        return [(*bots, *[bots[-1]] * (self.players - self.bot_count))]
