"""The value network: sparse features, two layers of rectified units, and three outputs.

The wide units are squared too, so that a thing's worth can be multiplied by the time left for it.
It counts in whole numbers, so that a bot plays the same on every processor.
"""

from typing import Annotated

import numpy as np

from burgundy.ai.kernels.inputs import FEATURE_COUNT, SCALE_BITS, Features
from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.structs import Count, Large, Struct, reader_of, struct
from burgundy.engine.native.whole_lanes import (
    add,
    load,
    rectify,
    shorten,
    square,
    store,
    times,
    weigh_pair,
)

WIDE = 128
NARROW = 32
# Corrections to the rough guesses at my points and my rivals', and the log-odds that I win.
OWN, RIVALS, WIN = range(3)
OUTPUTS = 3
# One spare output fills a vector register.
OUTPUT_LANES = 4
# The two corrections are in units of this many points, to keep all outputs near 1.
POINTS_PER_UNIT = 4.0
# Weights and units are whole numbers of such parts of 1.
_FRACTION_BITS = 10
ONE = 1 << _FRACTION_BITS


@struct
class Wide(Struct):
    units: Annotated[list[Count], WIDE]


@struct
class Narrow(Struct):
    units: Annotated[list[Count], NARROW]


@struct
class PairToNarrow(Struct):
    """For each narrow unit, the weights of two neighbouring wide ones."""

    weights: Annotated[list[Count], 2 * NARROW]


@struct
class PairToOutputs(Struct):
    weights: Annotated[list[Count], 2 * OUTPUT_LANES]


@struct
class OutputBiases(Struct):
    units: Annotated[list[Count], OUTPUT_LANES]


@struct
class Outputs(Struct):
    units: Annotated[list[Large], OUTPUT_LANES]


@struct
class Network(Struct):
    first: Annotated[list[Wide], FEATURE_COUNT]
    first_bias: Wide
    second: Annotated[list[PairToNarrow], WIDE // 2]
    second_bias: Narrow
    last: Annotated[list[PairToOutputs], NARROW // 2]
    last_bias: OutputBiases


@struct
class Activity(Struct):
    """The units' values for one position."""

    wide: Wide
    narrow: Narrow
    outputs: Outputs


network_at = reader_of(Network)


@compiled
def add_features(
    network: Network, features: Features, first: int, first_scaled: int, start: Wide, out: Wide
) -> None:
    """Add the features, from the first ones named, to a sum that holds the earlier ones."""
    total = load(start)
    for position in range(first, features.count):
        total = add(total, load(network.first[np.uint16(features.numbers[position])]))
    for position in range(first_scaled, features.scaled_count):
        row = load(network.first[np.uint16(features.scaled_numbers[position])])
        total = add(total, shorten(times(row, features.scales[position]), SCALE_BITS))
    store(out, total)


@compiled
def finish(network: Network, activity: Activity) -> None:
    """From the wide units to the outputs."""
    store(activity.wide, shorten(square(rectify(load(activity.wide))), _FRACTION_BITS))
    narrow = times(load(network.second_bias), ONE)
    for pair in range(WIDE // 2):
        narrow = add(narrow, weigh_pair(network.second[pair], activity.wide, pair))
    store(activity.narrow, rectify(shorten(narrow, _FRACTION_BITS)))
    outputs = times(load(network.last_bias), ONE)
    for pair in range(NARROW // 2):
        outputs = add(outputs, weigh_pair(network.last[pair], activity.narrow, pair))
    store(activity.outputs, outputs)


@compiled
def output_of(activity: Activity, output: int) -> float:
    return activity.outputs.units[output] / (ONE * ONE)
