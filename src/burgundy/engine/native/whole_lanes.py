"""Rows of whole numbers as single values, as `lanes` has rows of floats.

Every processor gives the same results with these, and takes twice as many at once. A row is a
struct of nothing but 16-bit numbers, which are called short. Their products, of 32 bits, are long.
"""

from typing import TYPE_CHECKING, Any

import numpy as np

from burgundy.engine.native.mode import COMPILES

__all__ = ["Lanes", "add", "load", "rectify", "shorten", "square", "store", "times", "weigh_pair"]

Lanes = Any

if TYPE_CHECKING or not COMPILES:

    def load(row: Any) -> Lanes:
        return np.frombuffer(row, np.int16).copy()

    def store(row: Any, lanes: Lanes) -> None:
        """Long lanes need a row of 32-bit numbers."""
        np.frombuffer(row, lanes.dtype)[:] = lanes

    def add(one: Lanes, other: Lanes) -> Lanes:
        return one + other

    def rectify(lanes: Lanes) -> Lanes:
        return np.maximum(lanes, 0)

    def times(lanes: Lanes, factor: int) -> Lanes:
        """From short to long."""
        return lanes.astype(np.int32) * np.int32(factor)

    def square(lanes: Lanes) -> Lanes:
        """From short to long."""
        return np.square(lanes, dtype=np.int32)

    def shorten(lanes: Lanes, shift: int) -> Lanes:
        """From long to short: divided by `2 ** shift`, and held within bounds."""
        bounds = np.iinfo(np.int16)
        return np.clip(lanes >> shift, bounds.min, bounds.max).astype(np.int16)

    def weigh_pair(weights: Any, inputs: Any, pair: int) -> Lanes:
        """Two neighbours of `inputs`, weighed by each two neighbours of `weights`. It is long."""
        first, second = np.frombuffer(inputs, np.int16)[2 * pair : 2 * pair + 2]
        row = load(weights)
        return times(row[::2], first) + times(row[1::2], second)
else:
    from burgundy.engine.native.whole_intrinsics import (
        add,
        load,
        rectify,
        shorten,
        square,
        store,
        times,
        weigh_pair,
    )
