"""Which level plays about as well as somebody does."""

from burgundy.ai.bots.levels import LADDER

# What a review finds that each level loses a turn with two seats, smoothed from
# `benchmarks/ai/coach.py skill`.
POINTS_LOST_A_TURN = (0.64, 0.55, 0.46, 0.38, 0.32, 0.26, 0.20, 0.15, 0.10, 0.03)
# The same play loses this many times as much there as in solo, since a rival's gain counts too.
_RIVALS_TO_SOLO = 1.7


def lost_against_rivals(points_lost: float, *, solo: bool) -> float:
    """What the same play would lose in a game with rivals."""
    return points_lost * _RIVALS_TO_SOLO if solo else points_lost


def even_match(points_lost_a_turn: float, *, solo: bool = False) -> str:
    """The step of the ladder that loses about as much, in solo or against rivals."""
    own_loss = lost_against_rivals(points_lost_a_turn, solo=solo)
    gaps = [abs(lost - own_loss) for lost in POINTS_LOST_A_TURN]
    return LADDER[gaps.index(min(gaps))]
