"""What a search aims for. Points are a far finer signal than the chance to win, so both count."""

from burgundy.ai.kernels.planning import FULL_WORK_IN_PLAY_OUTS
from burgundy.ai.kernels.search import Priorities, Search

_SOLO = Priorities(rivals=0.0, win=40.0)
_TABLE = Priorities(rivals=0.5, win=4.0)
# Play-outs know the chance and the rivals' scores better than the network alone.
_SOLO_RACE = Priorities(rivals=0.0, win=80.0)
_TABLE_RACE = Priorities(rivals=0.75, win=8.0)
OWN_POINTS = Priorities(rivals=0.0, win=0.0)
# When the result is at hand, points only break ties.
DECIDING = Priorities(rivals=1.0, win=1000.0)


def priorities_for(players: int) -> Priorities:
    return _SOLO if players == 1 else _TABLE


def race_priorities_for(players: int) -> Priorities:
    return _SOLO_RACE if players == 1 else _TABLE_RACE


def prepare(search: Search, players: int, seed: int) -> None:
    """For sound play, and one line."""
    search.generator = seed
    search.priorities = priorities_for(players)
    search.lines_wanted = 1
    search.full_work = FULL_WORK_IN_PLAY_OUTS
