"""A costly turn that is played again: whether the new line mends it."""

from collections.abc import Sequence

from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach.comparison import COACH_SEED, Comparison
from burgundy.ai.coach.findings import TELLING_CHANCE_COST, Mistake
from burgundy.game.game import View
from burgundy.game.move import Move

# In points: well above the error of a comparison, which is a sixth of a point.
_COSTLY = 1.0
_AS_GOOD = 0.4
_CHANCE_AS_GOOD = TELLING_CHANCE_COST / 2
# In moves tried.
_WORK = 1_800_000


def is_costly(mistake: Mistake) -> bool:
    """Whether it is worth playing again."""
    return mistake.points_cost >= _COSTLY or mistake.is_told_in_chance


def mends(
    view: View, tried: Sequence[Move], played: Sequence[Move], better: Sequence[Move]
) -> bool:
    """Whether a legal line is as good as the better one, and is not the old mistake.

    Each ends with the move that would show a new card, so no draw can count.
    """
    analysis = TurnAnalysis(view, COACH_SEED)
    new, old, best = (analysis.lines(1, moves)[0] for moves in (tried, played, better))
    if new.key in (best.key, old.key):
        return new.key == best.key
    comparison = Comparison(analysis, best, new)
    comparison.play(_WORK)
    if not comparison.is_backed or comparison.chance_gain > _CHANCE_AS_GOOD:
        return False
    return comparison.points <= _AS_GOOD or comparison.chance_gain <= -TELLING_CHANCE_COST
