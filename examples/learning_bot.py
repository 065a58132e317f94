"""An agent that learns from nothing, by playing itself in batched games. It needs only NumPy.

    python examples/learning_bot.py
    burgundy arena examples/learning_bot.py:LearntBot easy

Its policy is linear: a few parts of the observation give a preference for each sort of move.
REINFORCE then makes the moves that were followed by points more likely.
"""

from functools import cache
from pathlib import Path

import numpy as np

from burgundy import Move, View
from burgundy.lab import (
    ACTIONS,
    OBSERVATION_FIELDS,
    OBSERVATION_SIZE,
    BatchedGames,
    observe,
    run_arena,
)

WEIGHTS_FILE = Path("learnt.npy")
GAMES, STEPS_PER_UPDATE, UPDATES = 256, 64, 60
LEARNING_RATE, DISCOUNT = 0.08, 0.97
LARGEST_INPUT = 4

FIELDS = ("round", "seat0.workers", "seat0.silver", "seat0.goods", "seat0.open_stacks")
INPUTS = np.concatenate([np.arange(OBSERVATION_SIZE)[OBSERVATION_FIELDS[name]] for name in FIELDS])


def sort_of(action: str) -> str:
    """Moves that differ only in row or die share their weights: `take 3 ship4` is `take ship`."""
    if action.startswith(("bonus", "convert")):
        return action
    return " ".join(word.rstrip("123456") for word in action.split() if not word.isdigit())


SORTS, SORT_OF_ACTION = np.unique([sort_of(action) for action in ACTIONS], return_inverse=True)
IS_BUILD = np.array([action.startswith("build") for action in ACTIONS])


def features(observations: np.ndarray) -> np.ndarray:
    return np.minimum(observations[..., INPUTS], LARGEST_INPUT).astype(np.float32)


def prefer(inputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    # This is `inputs @ weights`, which would wake a pool of threads for next to no work.
    return np.einsum("...i,is->...s", inputs, weights)


def train(seed: int = 0) -> np.ndarray:
    games = BatchedGames(GAMES, players=2, seed=seed)
    random = np.random.default_rng(seed)
    weights = np.zeros((len(INPUTS), len(SORTS)), np.float32)
    step = games.reset()
    for _ in range(UPDATES):
        memory = []
        for _ in range(STEPS_PER_UPDATE):
            inputs = features(step.observations)
            actions, nudges = act(prefer(inputs, weights), step.legal_actions, random)
            before, step = step, games.step(actions)
            points = step.scores - np.where(before.done[:, None], 0, before.scores)
            # Three builds come before a triple's points. Without a point for each, the agent
            # settles for turning silver into points.
            points[np.arange(GAMES), before.to_move] += IS_BUILD[actions]
            memory.append((inputs, nudges, before.to_move, points, step.done))
        slope = gradient(memory)
        weights += LEARNING_RATE * slope / (np.sqrt((slope**2).mean(axis=0)) + 1e-6)
    return weights


def act(preferences: np.ndarray, legal_actions: np.ndarray, random: np.random.Generator) -> tuple:
    """Draw an action for each game, and say which way its preferences would make it likelier."""
    rows = np.arange(GAMES)
    legal_actions = legal_actions[:, : (legal_actions >= 0).sum(axis=1).max()]
    sorts = SORT_OF_ACTION[legal_actions]
    logits = np.where(legal_actions >= 0, preferences[rows[:, None], sorts], -np.inf)
    drawn = (logits + random.gumbel(size=logits.shape)).argmax(axis=1)
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    nudges = np.zeros_like(preferences)
    np.subtract.at(nudges, (rows[:, None], sorts), chances.astype(np.float32))
    nudges[rows, sorts[rows, drawn]] += 1
    return legal_actions[rows, drawn], nudges


def gradient(memory: list) -> np.ndarray:
    """Weigh each nudge by the points that its seat went on to make, beyond the average."""
    slope, to_come = 0, 0
    for inputs, nudges, seats, points, done in reversed(memory):
        to_come = points + DISCOUNT * to_come * ~done[:, None]
        own = to_come[np.arange(GAMES), seats].astype(np.float32)
        slope += np.einsum("gi,gs->is", inputs * (own - own.mean())[:, None], nudges)
    return slope


@cache
def saved_weights() -> np.ndarray:
    return np.load(WEIGHTS_FILE)


class LearntBot:
    """Plays the move that the saved weights like best."""

    def choose(self, view: View) -> Move:
        preferences = prefer(features(observe(view)), saved_weights())
        return max(view.legal_moves(), key=lambda move: preferences[SORT_OF_ACTION[move.action]])


if __name__ == "__main__":
    np.save(WEIGHTS_FILE, train())
    # These deals lie far beyond those of the training.
    result = run_arena([f"{__file__}:LearntBot", "random"], games=200, seed=10**9)
    wins = result["LearntBot"].win_rate
    print(f"Saved {WEIGHTS_FILE}. It wins {wins.value:.1%} of 200 games against random", end=" ")
    print(f"(95% interval: {wins.low:.1%} to {wins.high:.1%}).")
