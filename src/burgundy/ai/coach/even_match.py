"""Which level plays about as well as somebody does."""

from burgundy.ai.bots.levels import LADDER

# What a review finds that each level loses a turn, by `benchmarks/ai/coach.py skill`.
POINTS_LOST_A_TURN = (0.50, 0.44, 0.38, 0.32, 0.26, 0.21, 0.16, 0.11, 0.06, 0.02)
FEWEST_TURNS_JUDGED = 6


def even_match(points_lost_a_turn: float) -> str:
    """The step of the ladder that loses about as much."""
    gaps = [abs(lost - points_lost_a_turn) for lost in POINTS_LOST_A_TURN]
    return LADDER[gaps.index(min(gaps))]
