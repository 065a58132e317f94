"""Whole rows of floats as single values, which the compiler keeps in vector registers.

Plain loops write the running sum back to memory after every row, and take three times as long.
A row is any struct of nothing but floats.
"""

from typing import TYPE_CHECKING, Any

import numpy as np

from burgundy.engine.native.mode import COMPILES

__all__ = ["Lanes", "add_scaled", "load", "rectify", "store"]

Lanes = Any

if TYPE_CHECKING or not COMPILES:

    def load(row: Any) -> Lanes:
        return np.frombuffer(row, np.float32).copy()

    def store(row: Any, lanes: Lanes) -> None:
        np.frombuffer(row, np.float32)[:] = lanes

    def add_scaled(total: Lanes, lanes: Lanes, scale: float) -> Lanes:
        return total + lanes * np.float32(scale)

    def rectify(lanes: Lanes) -> Lanes:
        return np.maximum(lanes, 0)
else:
    from burgundy.engine.native.intrinsics import add_scaled, load, rectify, store
