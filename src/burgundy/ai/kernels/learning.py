"""Gradient descent on lessons."""

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.network import (
    NARROW,
    OUTPUTS,
    RIVALS,
    WIDE,
    WIN,
    Activity,
    Narrow,
    Network,
    Wide,
    add_features,
    dot,
    finish,
    network_at,
)
from burgundy.ai.kernels.self_play import Lesson
from burgundy.ai.kernels.value import chance
from burgundy.engine.native.compiling import compile_with, compiled, long_entry
from burgundy.engine.native.lanes import add_scaled, load, store
from burgundy.engine.native.structs import Struct, reader_of, struct

Floats = NDArray[np.float32]
# Errors in chances are far smaller than errors in points, and would be drowned out.
_WIN_EMPHASIS = 3.0
_MOMENTUM_RATE = np.float32(0.1)
_SIZE_RATE = np.float32(0.002)
# Keeps the weights of rare features from leaping.
_SMALLEST_SIZE = np.float32(0.02)


@struct
class Blame(Struct):
    """Room for one lesson's forward and backward pass."""

    activity: Activity
    narrow: Narrow
    wide: Wide


blame_at = reader_of(Blame)


@long_entry
def add_gradients(
    blame_address: int,
    network_address: int,
    gradient_address: int,
    lessons: list[Lesson],
    chosen: NDArray[np.int64],
) -> None:
    blame, network = blame_at(blame_address), network_at(network_address)
    gradient = network_at(gradient_address)
    for index in chosen:
        lesson = lessons[index]
        add_features(network, lesson.features, 0, network.first_bias, blame.activity.wide)
        finish(network, blame.activity)
        _blame_narrow(blame, network, gradient, lesson)
        _blame_wide(blame, network, gradient, lesson)


@compiled
def _error(activity: Activity, lesson: Lesson, output: int) -> float:
    """The slope of the loss: squared error for points, cross-entropy for winning."""
    if output == WIN:
        error = chance(activity.outputs[WIN]) - lesson.targets[WIN]
        return 0.0 if lesson.lost else _WIN_EMPHASIS * error
    if output == RIVALS and lesson.solo:
        return 0.0
    return activity.outputs[output] - lesson.targets[output]


@compiled
def _add_to(row: Wide | Narrow, other: Wide | Narrow, scale: float) -> None:
    store(row, add_scaled(load(row), load(other), scale))


@compiled
def _blame_narrow(blame: Blame, network: Network, gradient: Network, lesson: Lesson) -> None:
    for unit in range(NARROW):
        blame.narrow.units[unit] = 0.0
    for output in range(OUTPUTS):
        error = _error(blame.activity, lesson, output)
        gradient.last_bias[output] += error
        _add_to(gradient.last[output], blame.activity.narrow, error)
        _add_to(blame.narrow, network.last[output], error)
    for unit in range(NARROW):
        blame.narrow.units[unit] *= blame.activity.narrow.units[unit] > 0
    _add_to(gradient.second_bias, blame.narrow, 1.0)


@compiled
def _blame_wide(blame: Blame, network: Network, gradient: Network, lesson: Lesson) -> None:
    activity, features = blame.activity, lesson.features
    for unit in range(WIDE):
        _add_to(gradient.second[unit], blame.narrow, activity.wide.units[unit])
        fired = activity.wide.units[unit] > 0
        blame.wide.units[unit] = dot(network.second[unit], blame.narrow) * fired
    _add_to(gradient.first_bias, blame.wide, 1.0)
    for position in range(features.count):
        _add_to(gradient.first[features.numbers[position]], blame.wide, features.scales[position])


@compile_with(nogil=True, fastmath=True)
def descend(weights: Floats, gradient: Floats, momentum: Floats, size: Floats, rate: float) -> None:
    """One step of Adam, for the weights that the lessons touched. Clears the gradient."""
    step = np.float32(rate)
    for index in range(len(weights)):
        slope = gradient[index]
        touched = np.float32(slope != 0)
        momentum[index] += touched * _MOMENTUM_RATE * (slope - momentum[index])
        size[index] += touched * _SIZE_RATE * (slope * slope - size[index])
        weights[index] -= touched * step * momentum[index] / (np.sqrt(size[index]) + _SMALLEST_SIZE)
        gradient[index] = 0
