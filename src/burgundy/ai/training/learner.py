"""One network in training: its weights, its optimiser and its recent lessons."""

from ctypes import addressof
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.learning import Blame, add_gradients, descend
from burgundy.ai.kernels.network import NARROW, WIDE, Network
from burgundy.ai.kernels.self_play import LESSON_DTYPE
from burgundy.ai.weights import Weights, zero_weights
from burgundy.game.errors import BurgundyError

Lessons = NDArray[np.void]
# Lessons of one game resemble each other, so each step draws from many games.
_LESSONS_KEPT = 100_000
_LESSONS_PER_STEP = 1024
# Learning from a lesson costs a tenth of making it.
_USES_PER_LESSON = 2
_FIRST_SPREAD = 0.04
# Adam's running size starts here. A weight that still has it was never touched.
_FIRST_SIZE = 1.0


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.games = 0
        self._momentum = zero_weights()
        self._size = np.full_like(weights, _FIRST_SIZE)
        self._gradient = zero_weights()
        self._blame = Blame()
        self._lessons = np.zeros(_LESSONS_KEPT, LESSON_DTYPE)
        self._lessons_seen = 0

    def learn(self, lessons: Lessons, rate: float, chance: np.random.Generator) -> None:
        """Add fresh lessons to the recent ones, and take some steps on them all."""
        places = (self._lessons_seen + np.arange(len(lessons))) % _LESSONS_KEPT
        # NumPy copies records field by field, but plain bytes at once.
        plain_bytes = f"V{LESSON_DTYPE.itemsize}"
        self._lessons.view(plain_bytes)[places] = lessons.view(plain_bytes)
        steps_before = self._steps_due()
        self._lessons_seen += len(lessons)
        for _ in range(self._steps_due() - steps_before):
            chosen = chance.integers(min(self._lessons_seen, _LESSONS_KEPT), size=_LESSONS_PER_STEP)
            addresses = addressof(self._blame), self.weights.ctypes.data, self._gradient.ctypes.data
            add_gradients(*addresses, self._lessons, chosen)  # type: ignore[arg-type]
            descend(self.weights, self._gradient, self._momentum, self._size, rate)

    def _steps_due(self) -> int:
        return self._lessons_seen * _USES_PER_LESSON // _LESSONS_PER_STEP

    def learnt_weights(self) -> Weights:
        """The weights, with zeros for features that never came up, which then take no space."""
        return np.where(self._size == _FIRST_SIZE, np.float32(0), self.weights)

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        partial = path.with_suffix(".partial.npz")
        np.savez(
            partial,
            weights=self.weights,
            momentum=self._momentum,
            size=self._size,
            games=self.games,
        )
        partial.replace(path)

    def restore(self, path: Path) -> None:
        try:
            with np.load(path) as saved:
                self.weights[:] = saved["weights"]
                self._momentum[:] = saved["momentum"]
                self._size[:] = saved["size"]
                self.games = int(saved["games"])
        except (BadZipFile, EOFError, KeyError, ValueError) as error:
            sentence = f"{path} is damaged, or from another release"
            raise BurgundyError("bad_checkpoint", sentence, path=str(path)) from error


def random_weights(chance: np.random.Generator) -> Weights:
    """A network that adds nearly nothing to the rough guess."""
    weights = zero_weights()
    network = Network.from_buffer(weights.data)
    spreads = (
        (network.first, _FIRST_SPREAD),
        (network.second, (2 / WIDE) ** 0.5),
        (network.last, 1 / NARROW),
    )
    for layer, spread in spreads:
        values = np.frombuffer(layer, np.float32)  # type: ignore[call-overload]
        values[:] = chance.normal(0, spread, len(values))
    return weights
