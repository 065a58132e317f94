"""The networks' weights: in memory, in files, and which files the bots play with."""

import ctypes
import hashlib
import shutil
import zlib
from functools import cache
from pathlib import Path
from typing import TypeVar
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_data_path

from burgundy.ai.kernels.inputs import LAYOUT
from burgundy.ai.kernels.network import NARROW, ONE, WIDE, Network
from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.errors import BurgundyError

SHIPPED_FOLDER = Path(__file__).with_name("networks")
SEAT_COUNTS = range(1, MAX_PLAYERS + 1)
WEIGHT_COUNT = ctypes.sizeof(Network) // ctypes.sizeof(ctypes.c_int16)
# Weights mean nothing to features of another layout.
LAYOUT_NAME = hashlib.sha256(repr((LAYOUT, WIDE, NARROW, ONE)).encode()).hexdigest()[:16]
# What NumPy raises for a file that is cut short, garbled, or of another kind.
UNREADABLE = (
    BadZipFile,
    EOFError,
    KeyError,
    NotImplementedError,
    OSError,
    TypeError,
    ValueError,
    zlib.error,
)
# Rows that straddle cache lines load at half the speed.
_ALIGNMENT = 64

Weights = NDArray[np.int16]
Number = TypeVar("Number", bound=np.generic)


def aligned_zeros(count: int, sort: type[Number]) -> NDArray[Number]:
    spare = np.zeros(count + _ALIGNMENT, sort)
    first = -spare.ctypes.data % _ALIGNMENT // spare.itemsize
    return spare[first : first + count]


def weights_path(folder: Path, players: int) -> Path:
    return folder / f"seats-{players}.npz"


def load_weights(path: Path) -> Weights:
    """An array that compiled code can read as a `Network`."""
    try:
        with path.open("rb") as file, np.load(file) as saved:
            layout, stored = str(saved.get("layout")), saved["weights"]
    except UNREADABLE as error:
        raise _refusal("damaged_network", path) from error
    if (layout, stored.shape, stored.dtype) != (LAYOUT_NAME, (WEIGHT_COUNT,), np.int16):
        raise _refusal("network_layout", path)
    weights = aligned_zeros(WEIGHT_COUNT, np.int16)
    weights[:] = stored
    return weights


def _refusal(code: str, path: Path) -> BurgundyError:
    if path.parent == installed_folder():
        code = f"{code}_installed"
    return BurgundyError(code, path=str(path))


def save_weights(path: Path, weights: Weights) -> None:
    """Whole or not at all."""
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, weights=weights, layout=LAYOUT_NAME)
    partial.replace(path)


def installed_folder() -> Path:
    """Where `train --install` puts networks, which then stand in for the shipped ones."""
    return user_data_path("burgundy", appauthor=False) / "networks"


@cache
def weights_for(players: int) -> Weights:
    """The network for a number of seats. All bots share it, and none writes to it."""
    installed = weights_path(installed_folder(), players)
    return load_weights(installed if installed.exists() else weights_path(SHIPPED_FOLDER, players))


def check_networks() -> None:
    """Load all networks, or raise a `BurgundyError` that names the file at fault."""
    for players in SEAT_COUNTS:
        weights_for(players)


def install_networks(folder: Path) -> None:
    """Let the bots play with a folder's networks. If one is unsound, none is installed."""
    networks = {players: load_weights(weights_path(folder, players)) for players in SEAT_COUNTS}
    installed_folder().mkdir(parents=True, exist_ok=True)
    for players, weights in networks.items():
        save_weights(weights_path(installed_folder(), players), weights)
    weights_for.cache_clear()


def uninstall_networks() -> bool:
    """Go back to the shipped networks. False if none were installed."""
    if not installed_folder().exists():
        return False
    shutil.rmtree(installed_folder())
    weights_for.cache_clear()
    return True
