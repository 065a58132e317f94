"""The SplitMix64 generator, and shuffling with it."""

from typing import TYPE_CHECKING, Protocol

import numpy as np

from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.mode import COMPILES
from burgundy.engine.state import AnyPile, State

if TYPE_CHECKING or not COMPILES:

    def unsigned(number: int) -> int:
        """Wrap to 64 bits, as the machine does."""
        return int(number) % 2**64
else:
    unsigned = np.uint64

_STEP = unsigned(0x9E3779B97F4A7C15)
_FIRST_FACTOR = unsigned(0xBF58476D1CE4E5B9)
_SECOND_FACTOR = unsigned(0x94D049BB133111EB)
_FIRST_SHIFT, _SECOND_SHIFT, _LAST_SHIFT = unsigned(30), unsigned(27), unsigned(31)


class Random(Protocol):
    """Any struct with a generator of its own."""

    generator: int


@compiled
def mix(bits: int) -> int:
    """Scramble 64 bits."""
    bits = unsigned((bits ^ (bits >> _FIRST_SHIFT)) * _FIRST_FACTOR)
    bits = unsigned((bits ^ (bits >> _SECOND_SHIFT)) * _SECOND_FACTOR)
    return bits ^ (bits >> _LAST_SHIFT)


@compiled
def next_random(owner: Random) -> int:
    owner.generator = unsigned(owner.generator + _STEP)
    return mix(owner.generator)


@compiled
def random_below(owner: Random, bound: int) -> int:
    return int(np.int64(next_random(owner) % unsigned(bound)))


@compiled
def shuffle(state: State, pile: AnyPile) -> None:
    """The rules count from the top of a pile, which is the end of its array."""
    top = pile.size - 1
    for depth in range(top, 0, -1):
        here = top - depth
        there = top - random_below(state, depth + 1)
        pile.cards[here], pile.cards[there] = pile.cards[there], pile.cards[here]
