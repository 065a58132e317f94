"""Facts about cards and dice as tables, which are quicker than the engine's divisions."""

import inspect

import numpy as np

from burgundy.engine import cards
from burgundy.engine.cards import CARD_TYPES, DIE_SIDES

_NUMBERS = range(1, DIE_SIDES + 1)
_CARDS = np.arange(CARD_TYPES)
FACE_OF = _CARDS // DIE_SIDES
KIND_OF = np.minimum(FACE_OF, cards.BUILDING)
DIE_OF = _CARDS % DIE_SIDES + 1
# Workers between a set of dice and a number: 0 to 3, or this if the set is empty.
NO_DICE = 4


_turns_between = inspect.unwrap(cards.turns_between)


def _gap(dice: int, number: int) -> int:
    gaps = (_turns_between(die, number) for die in _NUMBERS if dice >> die & 1)
    return min(gaps, default=NO_DICE)


# A set of dice has bit `die` for each. GAP[dice, number] is from the nearest of them.
GAP = np.array(
    [[_gap(dice, number) for number in (0, *_NUMBERS)] for dice in range(2 << DIE_SIDES)], np.int8
)
NUMBERS_HIT = (GAP[:, 1:] == 0).sum(axis=1)
NUMBERS_NEAR = (GAP[:, 1:] <= 1).sum(axis=1)
