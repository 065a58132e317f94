"""A network's weights in memory and in files."""

import ctypes
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.network import Network

SHIPPED_FOLDER = Path(__file__).with_name("networks")
WEIGHT_COUNT = ctypes.sizeof(Network) // ctypes.sizeof(ctypes.c_float)
# Rows that straddle cache lines load at half the speed.
_ALIGNMENT = 64

Weights = NDArray[np.float32]


def zero_weights() -> Weights:
    """An array that compiled code can read as a `Network`."""
    spare = np.zeros(WEIGHT_COUNT + _ALIGNMENT, np.float32)
    first = -spare.ctypes.data % _ALIGNMENT // spare.itemsize
    return spare[first : first + WEIGHT_COUNT]


def weights_path(folder: Path, players: int) -> Path:
    return folder / f"seats-{players}.npz"


def load_weights(path: Path) -> Weights:
    weights = zero_weights()
    with np.load(path) as saved:
        weights[:] = saved["weights"]
    return weights


def save_weights(path: Path, weights: Weights) -> None:
    """Half precision halves the file, and changes a value by far less than the network errs."""
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, weights=weights.astype(np.float16))
    partial.replace(path)


@cache
def shipped_weights(players: int) -> Weights:
    """The network for a number of seats. All bots share it, and none writes to it."""
    return load_weights(weights_path(SHIPPED_FOLDER, players))
