"""What a search aims for: it rates an outlook as own score - rivals' scores + chance to win."""

from typing import NamedTuple

from burgundy.ai.kernels.search import Search


class Priorities(NamedTuple):
    rival_weight: float
    win_weight: float
    """How many points a certain win is worth over a certain loss."""
    trust: float = 1.0
    """In the network's correction to the rough guess."""
    whim: float = 0.0
    """The most points by which a line is misjudged."""

    @property
    def weights(self) -> tuple[float, float, float]:
        """Of an outlook's own, rivals and win."""
        return 1.0, -self.rival_weight, self.win_weight


# Points are a far finer signal than the chance to win, so both count.
SOLO_PRIORITIES = Priorities(rival_weight=0.0, win_weight=30.0)
TABLE_PRIORITIES = Priorities(rival_weight=0.5, win_weight=4.0)


def priorities_for(players: int) -> Priorities:
    return SOLO_PRIORITIES if players == 1 else TABLE_PRIORITIES


def new_search(priorities: Priorities, seed: int) -> Search:
    """Room for a search that wants one line."""
    search = Search(generator=seed, lines_wanted=1, whim=priorities.whim)
    judge = search.judge
    judge.rival_weight, judge.win_weight, judge.trust, _ = priorities
    return search
