"""95% intervals in which the deal, not the game, is the unit: games of one deal share its luck.

The sums are whole numbers, so that no result depends on rounding or on the order of the games.
"""

import math

from burgundy.ai.estimates import Estimate, rate_estimate, student_t

# A win, in parts that one to four winners can share.
WHOLE_WIN = 12


class Tally:
    """Values added game by game and closed deal by deal, in constant memory."""

    def __init__(self) -> None:
        self.deals = self.count = self.total = 0
        self._total_squares = self._count_squares = self._products = 0
        self._open_total = self._open_count = 0

    def add(self, value: int) -> None:
        self._open_total += value
        self._open_count += 1

    def close_deal(self) -> None:
        total, count = self._open_total, self._open_count
        self._open_total = self._open_count = 0
        self.deals += count > 0
        self.total += total
        self.count += count
        self._total_squares += total * total
        self._count_squares += count * count
        self._products += total * count

    def mean(self) -> Estimate:
        """A t interval over the deals. Forfeits leave deals of unequal size, which it allows."""
        if self.deals < 2:
            return Estimate(self.total / self.count if self.count else None)
        mean = self.total / self.count
        variance = self._scatter() / self.count**2 * self.deals / (self.deals - 1)
        reach = student_t(self.deals - 1) * math.sqrt(variance)
        return Estimate(mean, mean - reach, mean + reach)

    def rate(self) -> Estimate:
        """For shares of `WHOLE_WIN`, with an interval over the deals."""
        if not self.count:
            return Estimate(None)
        rate = self.total / self.count / WHOLE_WIN
        scatter = self._scatter() * (self.deals / self.count / WHOLE_WIN) ** 2
        return rate_estimate(rate, scatter, self.deals)

    def _scatter(self) -> float:
        """The sum over deals of (the deal's total - the mean x its count) squared."""
        total, count = self.total, self.count
        scaled = (
            self._total_squares * count**2
            - 2 * self._products * total * count
            + self._count_squares * total**2
        )
        return scaled / count**2
