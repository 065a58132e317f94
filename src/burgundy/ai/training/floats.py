"""A network's weights as floats, for training, and the way to and from whole numbers."""

import ctypes

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.learning import FloatNetwork, Floats
from burgundy.ai.kernels.network import NARROW, ONE, OUTPUT_LANES, OUTPUTS, WIDE, Network
from burgundy.ai.weights import WEIGHT_COUNT, Weights, aligned_zeros

FLOAT_COUNT = ctypes.sizeof(FloatNetwork) // ctypes.sizeof(ctypes.c_float)
_FIRST_BIAS = 0.4
_FIRST_SPREAD = 0.005


def zero_floats() -> Floats:
    """An array that compiled code can read as a `FloatNetwork`."""
    return aligned_zeros(FLOAT_COUNT, np.float32)


def layer_of(floats: Floats, name: str) -> Floats:
    """The part of such an array that is one field of the struct."""
    field = getattr(FloatNetwork, name)
    return floats[field.offset // floats.itemsize :][: field.size // floats.itemsize]


def random_floats(chance: np.random.Generator) -> Floats:
    """A network that adds nearly nothing to the rough guess."""
    floats = zero_floats()
    layer_of(floats, "first_bias")[:] = _FIRST_BIAS
    spreads = {"first": _FIRST_SPREAD, "second": (2 / WIDE) ** 0.5, "last": 1 / NARROW}
    for name, spread in spreads.items():
        layer = layer_of(floats, name)
        layer[:] = chance.normal(0, spread, len(layer))
    return floats


def _places_in_network() -> NDArray[np.intp]:
    """Where each float goes, from the second layer on. A `Network` pairs up a layer's inputs."""

    def start(name: str) -> int:
        return int(getattr(Network, name).offset) // ctypes.sizeof(ctypes.c_int16)

    def paired(inputs: int, outputs: int) -> NDArray[np.intp]:
        places = np.arange(inputs * outputs).reshape(inputs // 2, outputs, 2)
        return places.swapaxes(1, 2).reshape(inputs, outputs)

    return np.concatenate(
        [
            start("second") + paired(WIDE, NARROW).ravel(),
            start("second_bias") + np.arange(NARROW),
            start("last") + paired(NARROW, OUTPUT_LANES).T[:OUTPUTS].ravel(),
            start("last_bias") + np.arange(OUTPUTS),
        ]
    )


_PLACES = _places_in_network()
_FIRST_LAYER = FLOAT_COUNT - len(_PLACES)


def to_weights(floats: Floats) -> Weights:
    rounded = np.rint(floats * ONE)
    weights = aligned_zeros(WEIGHT_COUNT, np.int16)
    weights[:_FIRST_LAYER] = rounded[:_FIRST_LAYER]
    weights[_PLACES] = rounded[_FIRST_LAYER:]
    return weights


def to_floats(weights: Weights) -> Floats:
    floats = zero_floats()
    floats[:] = np.concatenate([weights[:_FIRST_LAYER], weights[_PLACES]]) / ONE
    return floats
