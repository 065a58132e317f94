"""Choosing among a turn's best lines by racing them through sampled deals.

The network's own verdict counts as a head start of some deals. A line leaves the race once it is
clearly behind, so that the work goes where the choice is close.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from burgundy.ai.bots.turn_search import Outlooks, TurnSearch
from burgundy.ai.kernels.search import Line


class Effort(NamedTuple):
    work: int
    """Positions to judge for one move. Counting them, and not time, makes a bot repeat itself."""
    lines: int
    turns: int
    """How many more of its own turns a rollout plays; in solo, where they cost less, one more."""
    trusted_deals: float
    """How many deals the network's verdict is worth."""
    doubt: float
    """How many standard errors behind a line must be to leave the race."""


# About how far a pair of lines differs from one deal to the next, in points. It stands in for
# the measured spread until there are deals to measure.
_USUAL_SPREAD = 1.3
# The share of the doubt about winning that one rollout settles.
_STAKE_PER_TURN = 0.05
_FIRST_DEALS = 6
_MOST_DEALS = 48


@dataclass
class Runner:
    """A line in the race."""

    line: Line
    verdict: Outlooks
    """The network's own, rivals and win."""
    outcomes: Outlooks = field(default_factory=lambda: np.empty((0, 3)))
    """The same by deal."""

    @classmethod
    def of(cls, line: Line) -> "Runner":
        return cls(line, np.array([line.outlook.own, line.outlook.rivals, line.outlook.win]))

    def gain_over(self, other: "Runner", effort: Effort) -> Outlooks:
        """How much better its outlook is, by the network and the deals that both have run."""
        deals = min(len(self.outcomes), len(other.outcomes))
        seen = (self.outcomes[:deals] - other.outcomes[:deals]).sum(axis=0)
        believed = (self.verdict - other.verdict) * effort.trusted_deals
        gain: Outlooks = (seen + believed) / (deals + effort.trusted_deals)
        return gain


def race(
    search: TurnSearch,
    lines: Sequence[Line],
    effort: Effort,
    is_settled: Callable[[list[Runner]], bool],
) -> list[Runner]:
    """All lines, best first. The race stops early once `is_settled` accepts those left in it."""
    runners = [Runner.of(line) for line in lines]
    # Points cannot make up for a certain loss.
    alive = [runner for runner in runners if runner.line.outlook.win > 0] or runners
    hopeless = [runner for runner in runners if all(runner is not each for each in alive)]
    weights = np.array(search.priorities.weights)
    out: list[Runner] = []
    deals = _FIRST_DEALS
    turns = effort.turns + (search.players == 1)
    while True:
        alive, behind = _sift(alive, weights, effort)
        out += behind
        if len(alive) == 1 or is_settled(alive) or search.work >= effort.work:
            break
        work_before = search.work
        outcomes = search.roll_out([runner.line for runner in alive], deals, turns)
        for runner, own in zip(alive, outcomes[:, :, -1].swapaxes(0, 1), strict=True):
            runner.outcomes = np.concatenate([runner.outcomes, own])
        work_per_deal = max(1, search.work - work_before) / deals
        affordable = int((effort.work - search.work) / work_per_deal) + 1
        deals = max(1, min(2 * deals, _MOST_DEALS, affordable))
        if search.work == work_before:  # The game ends with this turn: nothing more to learn.
            effort = effort._replace(work=0)
    leader = alive[0]
    rest = sorted(alive[1:] + out, key=lambda each: leader.gain_over(each, effort) @ weights)
    return [leader, *rest, *hopeless]


def _sift(
    alive: list[Runner], weights: Outlooks, effort: Effort
) -> tuple[list[Runner], list[Runner]]:
    """Those still in the race, best first, and those now clearly behind."""
    values = np.array([runner.outcomes @ weights for runner in alive])
    verdicts = np.array([runner.verdict @ weights for runner in alive])
    deals = values.shape[1]
    evidence = deals + effort.trusted_deals
    means = (values.sum(axis=1) + verdicts * effort.trusted_deals) / evidence
    leader = means.argmax()
    gaps = values - values[leader]
    squares = (gaps**2).sum(axis=1) - gaps.sum(axis=1) ** 2 / max(deals, 1)
    chance = alive[leader].verdict[-1]
    usual = _USUAL_SPREAD**2 + weights[-1] ** 2 * chance * (1 - chance) * _STAKE_PER_TURN
    spreads = np.sqrt((squares + usual * _FIRST_DEALS) / (deals + _FIRST_DEALS))
    is_close = means[leader] - means <= effort.doubt * spreads / np.sqrt(evidence)
    order = np.argsort(-means, kind="stable")
    return [alive[at] for at in order if is_close[at]], [
        alive[at] for at in order if not is_close[at]
    ]
