"""How far sets of dice are from each number, worked out once by the engine's own rule."""

import numpy as np

from burgundy.engine.cards import DIE_SIDES, turns_between

_NUMBERS = range(1, DIE_SIDES + 1)
WIDEST_GAP = max(turns_between(1, number) for number in _NUMBERS)
# The gap from an empty set.
NO_DICE = WIDEST_GAP + 1


def _gap(dice: int, number: int) -> int:
    gaps = (turns_between(die, number) for die in _NUMBERS if dice >> die & 1)
    return int(min(gaps, default=NO_DICE))


# A set of dice has bit `die` for each. GAP[dice, number] is the workers from the nearest of them.
GAP = np.array(
    [[_gap(dice, number) for number in (0, *_NUMBERS)] for dice in range(2 << DIE_SIDES)], np.int16
)
NUMBERS_HIT = (GAP[:, 1:] == 0).sum(axis=1)
NUMBERS_NEAR = (GAP[:, 1:] <= 1).sum(axis=1)
