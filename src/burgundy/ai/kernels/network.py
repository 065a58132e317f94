"""The value network: sparse features, two layers of rectified units, and three outputs."""

from typing import Annotated

import numpy as np

from burgundy.ai.kernels.inputs import FEATURE_COUNT, Features
from burgundy.engine.native.compiling import compile_with, compiled
from burgundy.engine.native.lanes import add_scaled, load, rectify, store
from burgundy.engine.native.structs import Real, Struct, reader_of, struct

WIDE = 128
NARROW = 32
# Corrections to the rough guesses at my points and my rivals', and the log-odds that I win.
OWN, RIVALS, WIN = range(3)
OUTPUTS = 3
# The two corrections are in units of this many points, to keep all outputs near 1.
POINTS_PER_UNIT = 4.0


@struct
class Wide(Struct):
    units: Annotated[list[Real], WIDE]


@struct
class Narrow(Struct):
    units: Annotated[list[Real], NARROW]


@struct
class Network(Struct):
    """Nothing but floats, so that training can treat it as one array."""

    first: Annotated[list[Wide], FEATURE_COUNT]
    first_bias: Wide
    second: Annotated[list[Narrow], WIDE]
    second_bias: Narrow
    last: Annotated[list[Narrow], OUTPUTS]
    last_bias: Annotated[list[Real], OUTPUTS]


@struct
class Activity(Struct):
    """The units' values for one position."""

    wide: Wide
    narrow: Narrow
    outputs: Annotated[list[Real], OUTPUTS]


network_at = reader_of(Network)


@compiled
def add_features(network: Network, features: Features, first: int, start: Wide, out: Wide) -> None:
    """Add the features from the `first` on to a sum that holds the earlier ones."""
    total = load(start)
    for position in range(first, features.count):
        row = network.first[np.uint16(features.numbers[position])]
        total = add_scaled(total, load(row), features.scales[position])
    store(out, total)


@compile_with(no_cpython_wrapper=True, fastmath=True)
def dot(one: Narrow, other: Narrow) -> float:
    total = np.float32(0.0)
    for unit in range(NARROW):
        total += one.units[unit] * other.units[unit]
    return total  # type: ignore[return-value]


@compiled
def finish(network: Network, activity: Activity) -> None:
    """From the wide units to the outputs."""
    wide = activity.wide
    store(wide, rectify(load(wide)))
    # Two sums, so that each addition need not wait for the one before.
    even = load(network.second_bias)
    odd = add_scaled(even, even, -1.0)
    for unit in range(0, WIDE, 2):
        even = add_scaled(even, load(network.second[unit]), wide.units[unit])
        odd = add_scaled(odd, load(network.second[unit + 1]), wide.units[unit + 1])
    store(activity.narrow, rectify(add_scaled(even, odd, 1.0)))
    for output in range(OUTPUTS):
        bias = network.last_bias[output]
        activity.outputs[output] = bias + dot(network.last[output], activity.narrow)
