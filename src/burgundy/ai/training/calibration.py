"""A stage's last step: making the network's chances those of real results.

Self-play learns each chance mostly from the next one, and leaves them all too near a half. So the
log-odds are stretched and shifted to fit how sound games end.
"""

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.bots.random_bot import RandomBot
from burgundy.ai.bots.turn_analysis import TurnAnalysis, dictated_line
from burgundy.ai.kernels.inputs import TURNS
from burgundy.ai.kernels.learning import Floats
from burgundy.ai.kernels.network import NARROW, WIN
from burgundy.ai.kernels.play_outs import DEALS_PER_SET
from burgundy.ai.training.floats import layer_of, to_weights
from burgundy.ai.training.variety import some_rounds, sound_difficulty
from burgundy.ai.weights import Weights
from burgundy.game.difficulties import options_of
from burgundy.game.game import Game

Numbers = NDArray[np.float64]
_UNCHANGED = np.array([1.0, 0.0])
# In turns. The fit is drawn towards no change, so that a few games cannot spoil a network.
_CAUTION = 1000.0
_NEWTON_STEPS = 12
_AMPLE_WORK = 10_000_000


def calibrated(floats: Floats, players: int, games: int) -> Floats:
    """A copy that rates points alike, with chances fitted to so many games of its own."""
    weights, chance = to_weights(floats), np.random.default_rng((players, games))
    pairs = [pair for _ in range(games) for pair in _chances_and_result(weights, players, chance)]
    stretch, shift = fit(*np.reshape(pairs, (-1, 2)).T)
    fitted = floats.copy()
    layer_of(fitted, "last").reshape(-1, NARROW)[WIN] *= stretch
    biases = layer_of(fitted, "last_bias")
    biases[WIN] = biases[WIN] * stretch + shift
    return fitted


def _chances_and_result(
    weights: Weights, players: int, chance: np.random.Generator
) -> list[tuple[float, float]]:
    """For one seat of one game: each turn's chance, unless it was certain, and what came of it."""
    seed = int(chance.integers(2**63))
    difficulty = sound_difficulty(chance) if players == 1 else "printed"
    game = Game(players, seed, options=options_of(difficulty, some_rounds(chance)))
    # Any seat may be the one that is watched.
    random_turns = chance.integers(players)
    while game.moves.count("end") < random_turns:
        game.play(RandomBot(seed).choose(game.view(game.to_move)))
    analysis = TurnAnalysis(game.view(game.to_move), seed, weights)
    result = analysis.play_out(dictated_line(()), seed % DEALS_PER_SET, TURNS, _AMPLE_WORK)
    said = (outlook.win for outlook in analysis.latest_turns[: TURNS - 1])
    return [(win, result.win) for win in said if result and 0 < win < 1]


def fit(chances: Numbers, results: Numbers) -> Numbers:
    """The stretch and the shift of the log-odds, by logistic regression."""
    inputs = np.column_stack([np.log(chances / (1 - chances)), np.ones_like(chances)])
    change = _UNCHANGED.copy()
    for _ in range(_NEWTON_STEPS):
        said = 1 / (1 + np.exp(-inputs @ change))
        slope = inputs.T @ (results - said) - _CAUTION * (change - _UNCHANGED)
        curvature = (inputs.T * said * (1 - said)) @ inputs + _CAUTION * np.eye(len(change))
        change += np.linalg.solve(curvature, slope)
    return change
