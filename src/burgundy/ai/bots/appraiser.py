"""The compiled appraisal of positions, from Python."""

from ctypes import addressof

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.bots.priorities import prepare
from burgundy.ai.kernels.analysis import Analysis
from burgundy.ai.kernels.appraisal import appraise
from burgundy.ai.weights import weights_for


def appraised(
    players: int, states: NDArray[np.uint8], seats: NDArray[np.int64]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Scores and chances, by row. Each row holds a dealt `State`, and its seat must exist."""
    analysis, weights = Analysis(), weights_for(players)
    prepare(analysis.search, players, seed=0)
    scores, chances = np.empty((2, len(states)), np.float32)
    appraise(addressof(analysis), weights.ctypes.data, states, seats, scores, chances)
    return scores, chances
