"""Means with 95% intervals, as the coach and the arena give them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
# Student's t for 1 to 4 degrees of freedom; from 5 on, a series is exact to three digits.
_FIRST_T = (12.706, 4.303, 3.182, 2.776)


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


def scatter_of(samples: Sequence[float]) -> float:
    """The sum of their squared distances from their mean."""
    mean = fmean(samples)
    return sum((sample - mean) ** 2 for sample in samples)


def standard_error(samples: Sequence[float]) -> float:
    return math.sqrt(scatter_of(samples)) / len(samples)


def points_estimate(mean: float, scatter: float, deals: int) -> Estimate:
    """A t interval, as if about four more deals were a point off: rare draws may not have come."""
    reach = student_t(deals - 1) * math.sqrt((scatter + _Z**2) / (deals - 1) / deals)
    return Estimate(mean, mean - reach, mean + reach)


def rate_estimate(rate: float, scatter: float, deals: int) -> Estimate:
    """Agresti and Coull's interval, for a mean of shares from 0 to 1.

    It adds about two deals wholly won and two wholly lost, so it keeps a width at 0% and 100%.
    """
    added = _Z**2 / 2
    all_deals = deals + 2 * added
    centre = (rate * deals + added) / all_deals
    scatter += deals * (rate - centre) ** 2 + added * (centre**2 + (1 - centre) ** 2)
    reach = _Z * math.sqrt(scatter) / all_deals
    return Estimate(rate, max(0.0, centre - reach), min(1.0, centre + reach))
