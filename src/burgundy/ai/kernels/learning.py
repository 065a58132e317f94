"""Gradient descent on examples. It needs the network in floats, where play has whole numbers."""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.examples import MOST_ALTERNATIVES, Comparison, Sample
from burgundy.ai.kernels.inputs import FEATURE_COUNT, FULL_SCALE, Features
from burgundy.ai.kernels.network import NARROW, OUTPUTS, RIVALS, WIDE, WIN
from burgundy.engine.native.compiling import compile_with, compiled, long_entry
from burgundy.engine.native.lanes import add_scaled, load, rectify, store
from burgundy.engine.native.structs import Real, Struct, reader_of, struct

Floats = NDArray[np.float32]
# Errors in chances are far smaller than errors in points, and would be drowned out.
_WIN_EMPHASIS = 3.0
# Lines are chosen by their differences, which hold less luck than a game's result too.
_COMPARISON_EMPHASIS = 4.0
_LEAST_STAKES = 1e-6
_MOMENTUM_RATE = np.float32(0.1)
_SIZE_RATE = np.float32(0.002)
# Keeps the weights of rare features from leaping.
_SMALLEST_SIZE = np.float32(0.02)


@struct
class WideFloats(Struct):
    units: Annotated[list[Real], WIDE]


@struct
class NarrowFloats(Struct):
    units: Annotated[list[Real], NARROW]


@struct
class FloatNetwork(Struct):
    """Nothing but floats, so that training can treat it as one array."""

    first: Annotated[list[WideFloats], FEATURE_COUNT]
    first_bias: WideFloats
    second: Annotated[list[NarrowFloats], WIDE]
    second_bias: NarrowFloats
    last: Annotated[list[NarrowFloats], OUTPUTS]
    last_bias: Annotated[list[Real], OUTPUTS]


@struct
class Pass(Struct):
    """Room for one sample: the units' values, and the slope of the loss at each."""

    wide: WideFloats  # before they are squared
    narrow: NarrowFloats
    outputs: Annotated[list[Real], OUTPUTS]
    errors: Annotated[list[Real], OUTPUTS]
    narrow_slopes: NarrowFloats
    wide_slopes: WideFloats


@struct
class Backpropagation(Struct):
    """Room for one sample, or one comparison."""

    played: Pass
    alternatives: Annotated[list[Pass], MOST_ALTERNATIVES]


float_network_at = reader_of(FloatNetwork)
backpropagation_at = reader_of(Backpropagation)


@long_entry
def add_gradients(
    room_address: int,
    network_address: int,
    gradient_address: int,
    samples: list[Sample],
    comparisons: list[Comparison],
) -> None:
    room, network = backpropagation_at(room_address), float_network_at(network_address)
    gradient = float_network_at(gradient_address)
    for sample in samples:
        _go_forward(room.played, network, sample)
        _go_back(room.played, network, gradient, sample.features)
    for comparison in comparisons:
        for place in range(comparison.count):
            _go_forward(room.alternatives[place], network, comparison.alternatives[place])
        for output in range(OUTPUTS):
            _keep_differences(room, comparison, output)
        for place in range(comparison.count):
            features = comparison.alternatives[place].features
            _go_back(room.alternatives[place], network, gradient, features)


@compiled
def _keep_differences(room: Backpropagation, comparison: Comparison, output: int) -> None:
    """What the alternatives' errors have in common is the luck of their deal."""
    total, all_stakes = 0.0, _LEAST_STAKES
    for place in range(comparison.count):
        if _is_learnt(comparison.alternatives[place], output):
            total += room.alternatives[place].errors[output]
            all_stakes += _stake(room.alternatives[place], output)
    for place in range(comparison.count):
        if _is_learnt(comparison.alternatives[place], output):
            errors = room.alternatives[place].errors
            luck = total * _stake(room.alternatives[place], output) / all_stakes
            errors[output] = _COMPARISON_EMPHASIS * (errors[output] - luck)


@compiled
def _stake(room: Pass, output: int) -> float:
    """How far luck moves an output. A sure result's share would drive its log-odds on for ever."""
    return _chance(room) * (1 - _chance(room)) if output == WIN else 1.0


@compiled
def _chance(room: Pass) -> float:
    return 1 / (1 + math.exp(-room.outputs[WIN]))


@compile_with(no_cpython_wrapper=True, fastmath=True)
def _dot(one: NarrowFloats, other: NarrowFloats) -> float:
    total = np.float32(0.0)
    for unit in range(NARROW):
        total += one.units[unit] * other.units[unit]
    return total  # type: ignore[return-value]


@compiled
def _go_forward(room: Pass, network: FloatNetwork, sample: Sample) -> None:
    features = sample.features
    wide = load(network.first_bias)
    for position in range(features.count):
        wide = add_scaled(wide, load(network.first[features.numbers[position]]), 1.0)
    for position in range(features.scaled_count):
        row = load(network.first[features.scaled_numbers[position]])
        wide = add_scaled(wide, row, features.scales[position] / FULL_SCALE)
    store(room.wide, rectify(wide))
    narrow = load(network.second_bias)
    for unit in range(WIDE):
        root = room.wide.units[unit]
        narrow = add_scaled(narrow, load(network.second[unit]), root * root)
    store(room.narrow, rectify(narrow))
    for output in range(OUTPUTS):
        room.outputs[output] = network.last_bias[output] + _dot(network.last[output], room.narrow)
        is_learnt = _is_learnt(sample, output)
        room.errors[output] = _error(room, sample, output) if is_learnt else 0.0


@compiled
def _is_learnt(sample: Sample, output: int) -> bool:
    return not ((output == WIN and sample.lost) or (output == RIVALS and sample.solo))


@compiled
def _error(room: Pass, sample: Sample, output: int) -> float:
    """The slope of the loss: squared error for points, cross-entropy for winning."""
    if output == WIN:
        return _WIN_EMPHASIS * (_chance(room) - sample.targets[WIN])
    return room.outputs[output] - sample.targets[output]


@compiled
def _add_to(row: WideFloats | NarrowFloats, other: WideFloats | NarrowFloats, scale: float) -> None:
    store(row, add_scaled(load(row), load(other), scale))


@compiled
def _go_back(room: Pass, network: FloatNetwork, gradient: FloatNetwork, features: Features) -> None:
    _go_back_to_narrow(room, network, gradient)
    _go_back_to_wide(room, network, gradient, features)


@compiled
def _go_back_to_narrow(room: Pass, network: FloatNetwork, gradient: FloatNetwork) -> None:
    slopes = room.narrow_slopes
    for unit in range(NARROW):
        slopes.units[unit] = 0.0
    for output in range(OUTPUTS):
        error = room.errors[output]
        gradient.last_bias[output] += error
        _add_to(gradient.last[output], room.narrow, error)
        _add_to(slopes, network.last[output], error)
    for unit in range(NARROW):
        slopes.units[unit] *= room.narrow.units[unit] > 0
    _add_to(gradient.second_bias, slopes, 1.0)


@compiled
def _go_back_to_wide(
    room: Pass, network: FloatNetwork, gradient: FloatNetwork, features: Features
) -> None:
    slopes = room.wide_slopes
    for unit in range(WIDE):
        root = room.wide.units[unit]
        _add_to(gradient.second[unit], room.narrow_slopes, root * root)
        slopes.units[unit] = _dot(network.second[unit], room.narrow_slopes) * (root + root)
    _add_to(gradient.first_bias, slopes, 1.0)
    for position in range(features.count):
        _add_to(gradient.first[features.numbers[position]], slopes, 1.0)
    for position in range(features.scaled_count):
        scale = features.scales[position] / FULL_SCALE
        _add_to(gradient.first[features.scaled_numbers[position]], slopes, scale)


@compile_with(nogil=True, fastmath=True)
def descend(
    weights: Floats, gradient: Floats, momentum: Floats, size: Floats, rate: float, decay: float
) -> None:
    """One step of AdamW, for the weights that the examples touched. Clears the gradient."""
    step, shrinking = np.float32(rate), np.float32(decay)
    for index in range(len(weights)):
        slope = gradient[index]
        touched = np.float32(slope != 0)
        momentum[index] += touched * _MOMENTUM_RATE * (slope - momentum[index])
        size[index] += touched * _SIZE_RATE * (slope * slope - size[index])
        direction = momentum[index] / (np.sqrt(size[index]) + _SMALLEST_SIZE)
        weights[index] -= touched * step * (direction + shrinking * weights[index])
        gradient[index] = 0
