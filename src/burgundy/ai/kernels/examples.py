"""What the network learns from: positions, each with what it should have said of them."""

from typing import Annotated, Any

import numpy as np

from burgundy.ai.kernels.inputs import Features
from burgundy.ai.kernels.network import OUTPUTS, OWN, POINTS_PER_UNIT, RIVALS, WIN, Network
from burgundy.ai.kernels.value import Evaluator, Outlook, evaluate, is_lost
from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.structs import Count, Flag, Real, Struct, copy_struct, struct
from burgundy.engine.state import State

MOST_ALTERNATIVES = 4


@struct
class Sample(Struct):
    """A position as a turn ends, or just after a buy."""

    features: Features
    rough: Outlook
    targets: Annotated[list[Real], OUTPUTS]
    solo: Flag
    lost: Flag


@struct
class Comparison(Struct):
    """Where a plan's best lines lead. They share one deal, so only their differences count."""

    alternatives: Annotated[list[Sample], MOST_ALTERNATIVES]
    count: Count


@struct
class Example(Struct):
    """One plan of a seat, up to `end` or `buy`."""

    played: Sample
    comparison: Comparison
    seat: Count
    manner: Count  # of the moves that led here
    reached: Outlook
    soundest: Outlook  # what the seat could have reached


EXAMPLE_DTYPE: np.dtype[Any] = np.dtype(Example)


@compiled
def note_sample(evaluator: Evaluator, network: Network, state: State, sample: Sample) -> None:
    evaluate(evaluator, network, state)
    copy_struct(sample.features, evaluator.features)
    copy_struct(sample.rough, evaluator.rough)
    sample.solo = state.player_count == 1
    sample.lost = is_lost(state)


@compiled
def aim_at(sample: Sample, target: Outlook) -> None:
    sample.targets[OWN] = (target.own - sample.rough.own) / POINTS_PER_UNIT
    sample.targets[RIVALS] = (target.rivals - sample.rough.rivals) / POINTS_PER_UNIT
    sample.targets[WIN] = target.win
