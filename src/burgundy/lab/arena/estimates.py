"""95% intervals in which the deal, not the game, is the unit: games of one deal share its luck.

The sums are whole numbers, so that no result depends on rounding or on the order of the games.
"""

import math
from dataclasses import dataclass
from statistics import NormalDist

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
# Student's t for 1 to 4 degrees of freedom; from 5 on, a series is exact to three digits.
_FIRST_T = (12.706, 4.303, 3.182, 2.776)
# A win, in parts that one to four winners can share.
WHOLE_WIN = 12


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval. What the games cannot tell is None."""

    value: float | None
    low: float | None = None
    high: float | None = None


def student_t(freedom: int) -> float:
    """How many standard errors a 95% interval reaches."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return (
        _Z
        + (_Z**3 + _Z) / (4 * freedom)
        + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
        + (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * freedom**3)
    )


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
        """For shares of `WHOLE_WIN`: Agresti and Coull's interval, over the deals.

        It adds about two deals wholly won and two wholly lost, so it keeps a width at 0% and 100%.
        """
        if not self.count:
            return Estimate(None)
        rate = self.total / self.count / WHOLE_WIN
        scatter = self._scatter() * (self.deals / self.count / WHOLE_WIN) ** 2
        added = _Z**2 / 2
        deals = self.deals + 2 * added
        centre = (rate * self.deals + added) / deals
        scatter += self.deals * (rate - centre) ** 2 + added * (centre**2 + (1 - centre) ** 2)
        reach = _Z * math.sqrt(scatter) / deals
        return Estimate(rate, max(0.0, centre - reach), min(1.0, centre + reach))

    def _scatter(self) -> float:
        """The sum over deals of (the deal's total - the mean x its count) squared."""
        total, count = self.total, self.count
        scaled = (
            self._total_squares * count**2
            - 2 * self._products * total * count
            + self._count_squares * total**2
        )
        return scaled / count**2
