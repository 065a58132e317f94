"""One network in training: its weights, its optimiser and its recent examples."""

from ctypes import addressof
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.examples import EXAMPLE_DTYPE
from burgundy.ai.kernels.learning import Backpropagation, Floats, add_gradients, descend
from burgundy.ai.training.floats import zero_floats
from burgundy.ai.weights import LAYOUT_NAME, UNREADABLE
from burgundy.game.errors import BurgundyError

Examples = NDArray[np.void]
# Examples of one game resemble each other, so each step draws from many games.
_EXAMPLES_KEPT = 100_000
_EXAMPLES_PER_STEP = 1024
# Learning from an example costs a tenth of making it.
_USES_PER_EXAMPLE = 2
_FIRST_SIZE = 1.0


class Learner:
    def __init__(self, floats: Floats) -> None:
        self.floats = floats
        self.games = 0
        self._momentum = zero_floats()
        self._size = np.full_like(floats, _FIRST_SIZE)
        self._gradient = zero_floats()
        self._room = Backpropagation()
        self._examples = np.zeros(_EXAMPLES_KEPT, EXAMPLE_DTYPE)
        self._examples_seen = 0

    def learn(self, examples: Examples, rate: float, chance: np.random.Generator) -> None:
        """Add fresh examples to the recent ones, and take some steps on them all."""
        places = (self._examples_seen + np.arange(len(examples))) % _EXAMPLES_KEPT
        # NumPy copies records field by field, but plain bytes at once.
        plain_bytes = f"V{EXAMPLE_DTYPE.itemsize}"
        self._examples.view(plain_bytes)[places] = examples.view(plain_bytes)
        steps_before = self._steps_due()
        self._examples_seen += len(examples)
        kept = min(self._examples_seen, _EXAMPLES_KEPT)
        addresses = addressof(self._room), self.floats.ctypes.data, self._gradient.ctypes.data
        for _ in range(self._steps_due() - steps_before):
            chosen = chance.integers(kept, size=_EXAMPLES_PER_STEP)
            add_gradients(*addresses, self._examples, chosen)  # type: ignore[arg-type]
            descend(self.floats, self._gradient, self._momentum, self._size, rate)

    def _steps_due(self) -> int:
        return self._examples_seen * _USES_PER_EXAMPLE // _EXAMPLES_PER_STEP

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        partial = path.with_suffix(".partial.npz")
        np.savez(
            partial,
            layout=LAYOUT_NAME,
            floats=self.floats,
            momentum=self._momentum,
            size=self._size,
            games=self.games,
        )
        partial.replace(path)

    def restore(self, path: Path) -> None:
        refusal = BurgundyError("bad_checkpoint", path=str(path))
        try:
            with path.open("rb") as file, np.load(file) as saved:
                layout = str(saved["layout"])
                self.floats[:] = saved["floats"]
                self._momentum[:] = saved["momentum"]
                self._size[:] = saved["size"]
                self.games = int(saved["games"])
        except UNREADABLE as error:
            raise refusal from error
        if layout != LAYOUT_NAME:
            raise refusal
