"""Which level plays about as well as somebody does."""

from burgundy.ai.bots.levels import LADDER

# What a review finds that each level loses a turn: `benchmarks/ai/coach.py skill`, smoothed.
POINTS_LOST_A_TURN = (0.47, 0.42, 0.37, 0.32, 0.27, 0.22, 0.17, 0.13, 0.09, 0.03)


def even_match(points_lost_a_turn: float) -> str:
    """The step of the ladder that loses about as much."""
    gaps = [abs(lost - points_lost_a_turn) for lost in POINTS_LOST_A_TURN]
    return LADDER[gaps.index(min(gaps))]
