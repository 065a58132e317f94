"""One network in training: its weights, its optimiser and its recent examples."""

import math
from ctypes import addressof
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.examples import EXAMPLE_DTYPE
from burgundy.ai.kernels.inputs import FEATURE_COUNT
from burgundy.ai.kernels.learning import Backpropagation, Floats, add_gradients, descend
from burgundy.ai.kernels.network import WIDE
from burgundy.ai.training.floats import zero_floats
from burgundy.ai.weights import LAYOUT_NAME, UNREADABLE
from burgundy.game.errors import BurgundyError

Examples = NDArray[np.void]
# An example teaches most when it comes back much later, but its target grows stale. So they are
# drawn from this share of the games so far, as far as they are kept, which takes 2.6 GB.
_RECENT_SHARE = 1 / 24
_FEWEST_RECENT_GAMES = 1000
_SAMPLES_KEPT = 1_200_000
_COMPARISONS_KEPT = 1_000_000
_SAMPLES_PER_STEP = 2048
# Learning from an example costs a tenth of making it.
_USES_PER_EXAMPLE = 4
_FIRST_SIZE = 1.0
# Each step leaves noise in the weights, which a search would take for good lines, and the targets
# for gains. So a running mean of the weights plays, over this share of the recent games.
_AVERAGED_SHARE = 1 / 6
_FEATURE_WEIGHTS = slice(FEATURE_COUNT * WIDE)
_OTHER_WEIGHTS = slice(_FEATURE_WEIGHTS.stop, None)
# By part: its share of the rate, and its decay. Every example teaches the later layers, so they
# bear larger steps. Without the decay, weights wander until units outgrow their whole numbers.
_PARTS = ((_FEATURE_WEIGHTS, 1.0, 0.25), (_OTHER_WEIGHTS, 2.0, 0.12))


class _Recent:
    """The latest structs of one sort. NumPy copies those field by field, but bytes at once."""

    def __init__(self, sort: np.dtype[np.void], kept: int) -> None:
        self._sort = sort
        self._rows = np.zeros(kept, f"V{sort.itemsize}")
        self._seen = 0
        self.uses_due = 0

    def add(self, structs: Examples) -> None:
        places = (self._seen + np.arange(len(structs))) % len(self._rows)
        self._rows[places] = structs.view(self._rows.dtype)
        self._seen += len(structs)
        self.uses_due += len(structs) * _USES_PER_EXAMPLE

    def use(self, share: float, recent_share: float, chance: np.random.Generator) -> Examples:
        """A share of the uses that are due, drawn from the latest share of those seen."""
        count = round(share * self.uses_due)
        self.uses_due -= count
        recent = min(math.ceil(self._seen * recent_share), self._seen, len(self._rows))
        places = (self._seen - 1 - chance.integers(recent, size=count)) % len(self._rows)
        return self._rows.take(places).view(self._sort)


class Learner:
    def __init__(self, floats: Floats) -> None:
        self.floats = floats
        self.mean_floats = floats.copy()
        self.games = 0
        self._games_seen = 0  # since it was made or restored
        self._momentum = zero_floats()
        self._size = np.full_like(floats, _FIRST_SIZE)
        self._gradient = zero_floats()
        self._room = Backpropagation()
        self._samples = _Recent(EXAMPLE_DTYPE["played"], _SAMPLES_KEPT)
        self._comparisons = _Recent(EXAMPLE_DTYPE["comparison"], _COMPARISONS_KEPT)

    def learn(
        self, examples: Examples, games: int, rate: float, chance: np.random.Generator
    ) -> None:
        """Add the examples of some games to the recent ones, and take some steps on them all."""
        self.games += games
        self._games_seen += games
        recent_games = max(self.games * _RECENT_SHARE, _FEWEST_RECENT_GAMES)
        recent_share = recent_games / self._games_seen
        comparisons = examples["comparison"]
        self._samples.add(examples["played"])
        self._comparisons.add(comparisons[comparisons["count"] > 1])
        addresses = addressof(self._room), self.floats.ctypes.data, self._gradient.ctypes.data
        while self._samples.uses_due >= _SAMPLES_PER_STEP:
            share = _SAMPLES_PER_STEP / self._samples.uses_due
            chosen = [
                each.use(share, recent_share, chance) for each in (self._samples, self._comparisons)
            ]
            add_gradients(*addresses, *chosen)  # type: ignore[arg-type]
            for part, pace, decay in _PARTS:
                averages = self._momentum[part], self._size[part]
                descend(self.floats[part], self._gradient[part], *averages, rate * pace, decay)
        weight = games / (recent_games * _AVERAGED_SHARE)
        self.mean_floats += (self.floats - self.mean_floats) * weight

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        partial = path.with_suffix(".partial.npz")
        np.savez(
            partial,
            layout=LAYOUT_NAME,
            floats=self.floats,
            mean_floats=self.mean_floats,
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
                self.mean_floats[:] = saved["mean_floats"]
                self._momentum[:] = saved["momentum"]
                self._size[:] = saved["size"]
                self.games = int(saved["games"])
        except UNREADABLE as error:
            raise refusal from error
        if layout != LAYOUT_NAME:
            raise refusal
