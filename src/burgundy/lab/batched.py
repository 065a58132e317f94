"""Thousands of games, stepped together with NumPy."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from burgundy.engine.moves import MOVE_COUNT, NOTHING
from burgundy.engine.state import MAX_LEGAL, State
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import IllegalMove
from burgundy.game.game import View
from burgundy.game.options import Options, whole_number
from burgundy.game.seeds import checked_seed
from burgundy.lab.cores import MAX_WORKERS, run_on_threads, usable_cores
from burgundy.lab.encoding import OBSERVATION_SIZE, move_for
from burgundy.lab.kernels.batch import (
    STATE_SIZE,
    Batch,
    Step,
    advance,
    first_illegal,
    pick_at_random,
)
from burgundy.lab.set_up import choose_box

__all__ = ["BatchedGames", "Step"]

MAX_COUNT = 10_000_000
# With fewer games than this, waking a thread costs more than it saves.
_GAMES_PER_THREAD = 256
_STRETCH = 256
_KEYS = 2**62


class BatchedGames:
    """`count` games that each take one action a step, and start again when they end.

    Row `i` plays the seeds `seed + i`, `seed + i + count`, and so on, whatever the `threads`
    (one for each core by default). With no seed the first one is secret.
    """

    def __init__(
        self,
        count: int,
        players: int = 2,
        seed: int | None = None,
        *,
        edition: Edition | None = None,
        options: Options | None = None,
        difficulty: str | None = None,
        threads: int | None = None,
    ) -> None:
        self._count = whole_number("count", count, 1, MAX_COUNT)
        self._box = choose_box(players, edition, options, difficulty)
        if threads is None:
            threads = min(usable_cores(), max(1, self._count // _GAMES_PER_THREAD))
        self._threads = min(whole_number("threads", threads, 1, MAX_WORKERS), self._count)
        self._batch = Batch(
            box=np.frombuffer(self._box.unshuffled, np.uint8).copy(),
            states=np.empty((self._count, STATE_SIZE), np.uint8),
            seeds=np.empty(self._count, np.uint64),
        )
        self._has_stepped = self._is_half_done = False
        self._seed(seed)
        self._deal()

    def __len__(self) -> int:
        return self._count

    @property
    def players(self) -> int:
        """How many seats each game has."""
        return self._box.players

    @property
    def seeds(self) -> NDArray[np.uint64]:
        """The seed of each row's current game. They give away every hidden card."""
        return self._batch.seeds.copy()

    def reset(self, seed: int | None = None) -> Step:
        """Begin new games: from `seed`, or else with each row's next unplayed seed."""
        if seed is not None:
            self._seed(seed)
        elif self._has_stepped:
            self._batch.seeds[:] += np.uint64(self._count)
        return self._deal()

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. If any is illegal, raise `IllegalMove` and play none."""
        if self._is_half_done:
            raise RuntimeError("the last step was interrupted, or is still running; call reset()")
        chosen = np.asarray(actions)
        if chosen.shape != (self._count,) or chosen.dtype.kind not in "iu":
            found = f"shape {chosen.shape} of {chosen.dtype}"
            raise ValueError(f"step needs {self._count} whole numbers, one a game, not {found}")
        # Our own copy, so that nobody can change an action once it is checked.
        chosen = chosen.astype(np.int64, order="C")
        if (game := first_illegal(self._legal_actions, chosen)) != NOTHING:
            raise self._refusal(game, int(chosen[game]))
        self._has_stepped = True
        return self._advance(chosen)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely. The seed decides them too."""
        actions = np.empty(self._count, np.int64)
        pick_at_random(self._legal_actions, int(self._random.integers(_KEYS)), actions)
        return actions

    def view(self, game: int) -> View:
        """What the seat to move sees in one row, to give to a bot."""
        row = self._batch.states[whole_number("game", game, 0, self._count - 1)]
        state = State.from_buffer_copy(row.data)
        return View(self._box, state, state.to_move)

    def _seed(self, seed: int | None) -> None:
        first = checked_seed(seed)
        self._batch.seeds[:] = np.arange(self._count, dtype=np.uint64) + np.uint64(first)
        self._random = np.random.default_rng(first)

    def _deal(self) -> Step:
        self._has_stepped = False
        return self._advance(np.full(self._count, NOTHING, np.int64))

    def _advance(self, actions: NDArray[np.int64]) -> Step:
        step = self._empty_step()

        size = self._count if self._threads == 1 else _STRETCH
        firsts = iter(range(0, self._count, size))

        def play_stretches() -> None:
            # Threads share `firsts`, so one that wakes late or runs slowly holds nobody up.
            scratch = np.empty(STATE_SIZE, np.uint8)
            for first in firsts:
                advance(self._batch, actions, step, scratch, first, min(first + size, self._count))

        self._is_half_done = True
        run_on_threads(play_stretches, self._threads)
        # The engine checks nothing, so the caller must not reach the list that we check by.
        self._legal_actions = step.legal_actions.copy()
        self._is_half_done = False
        return step

    def _empty_step(self) -> Step:
        def rows(dtype: Any, *width: int) -> NDArray[Any]:
            return np.empty((self._count, *width), dtype)

        return Step(
            observations=rows(np.uint8, OBSERVATION_SIZE),
            masks=rows(np.int8, MOVE_COUNT),
            legal_actions=rows(np.int16, MAX_LEGAL),
            to_move=rows(np.int8),
            rewards=rows(np.float32, self.players),
            done=rows(np.bool_),
            scores=rows(np.int32, self.players),
        )

    def _refusal(self, game: int, action: int) -> IllegalMove:
        view = self.view(game)
        try:
            refusal = view.refusal(move_for(view, action))
        except IllegalMove as error:
            refusal = error
        assert refusal
        return type(refusal)(refusal.code, f"game {game}: {refusal}", **refusal.params, game=game)
