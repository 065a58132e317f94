"""The course that makes the shipped weights: self-play, for each number of seats in turn."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from ctypes import addressof
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from burgundy.ai.bots.priorities import prepare
from burgundy.ai.kernels.examples import EXAMPLE_DTYPE, MOST_ALTERNATIVES
from burgundy.ai.kernels.learning import Floats
from burgundy.ai.kernels.self_play import MAX_EXAMPLES_PER_SEAT, SelfPlay, play_game
from burgundy.ai.training.calibration import calibrated
from burgundy.ai.training.floats import random_floats, to_floats, to_weights
from burgundy.ai.training.learner import Examples, Learner
from burgundy.ai.training.variety import plain_box, varied_box, weak_turns
from burgundy.ai.weights import Weights, load_weights, save_weights, weights_for, weights_path
from burgundy.engine.state import ROUND_COUNT
from burgundy.game.reading import read_score, read_winners


@dataclass(frozen=True)
class Stage:
    """The training of one network."""

    players: int
    games: int
    first_rate: float
    starts_from: int | None = None
    """The number of seats whose finished network it begins with."""
    refines: bool = False
    """Whether it begins with the network in use."""


COURSE = (
    Stage(players=2, games=1_000_000, first_rate=4e-4),
    Stage(players=1, games=1_800_000, first_rate=3e-4, starts_from=2),
    Stage(players=3, games=130_000, first_rate=2.5e-4, starts_from=2),
    Stage(players=4, games=90_000, first_rate=2.5e-4, starts_from=3),
)
REFINING = tuple(
    Stage(stage.players, stage.games // 4, first_rate=2e-4, refines=True) for stage in COURSE
)
_LAST_RATE = 1e-5
_TRACE = 0.45
# A game with comparisons costs over four without, and teaches more than that once the network
# plays well. Their share grows from none to this.
_LAST_COMPARED_SHARE = 0.8
# The work is cut up alike for any number of threads, so that all give the same weights.
_GAMES_PER_TASK = 16
_TASKS_PER_ROUND = 16
_SECONDS_PER_CHECKPOINT = 30
_GAMES_PER_CALIBRATING_GAME = 4
_MOST_CALIBRATING_GAMES = 10_000


class StageReport(NamedTuple):
    """A stage's state, with figures from its latest games by the printed rules."""

    stage: Stage
    games: int
    scores: list[int]
    solo_wins: list[bool]


class _Batch(NamedTuple):
    examples: Examples
    scores: list[int]
    solo_wins: list[bool]


def shortened(course: Iterable[Stage], share: float) -> list[Stage]:
    """The course with a share of its games."""
    return [replace(stage, games=math.ceil(stage.games * share)) for stage in course]


def train(
    course: Iterable[Stage], folder: Path, threads: int, report: Callable[[StageReport], None]
) -> None:
    """Write each stage's weights to the folder, going on from the checkpoints found there."""
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(threads) as pool:
        for stage in course:
            _train_stage(stage, folder, pool, report)


def _train_stage(
    stage: Stage, folder: Path, pool: Executor, report: Callable[[StageReport], None]
) -> None:
    checkpoint = folder / f"checkpoint-{stage.players}.npz"
    learner = Learner(_first_floats(stage, folder))
    if checkpoint.exists():
        learner.restore(checkpoint)
    report(StageReport(stage, learner.games, [], []))
    saved_at = time.monotonic()
    for latest in _rounds(stage, learner, pool):
        report(latest)
        if time.monotonic() - saved_at > _SECONDS_PER_CHECKPOINT:
            learner.save(checkpoint)
            saved_at = time.monotonic()
    learner.save(checkpoint)
    games = min(stage.games // _GAMES_PER_CALIBRATING_GAME, _MOST_CALIBRATING_GAMES)
    floats = calibrated(learner.mean_floats, stage.players, games)
    save_weights(weights_path(folder, stage.players), to_weights(floats))


def _first_floats(stage: Stage, folder: Path) -> Floats:
    if stage.refines:
        return to_floats(weights_for(stage.players))
    if stage.starts_from is None:
        return random_floats(np.random.default_rng(stage.players))
    return to_floats(load_weights(weights_path(folder, stage.starts_from)))


def _rounds(stage: Stage, learner: Learner, pool: Executor) -> Iterator[StageReport]:
    """Each round is played while the one before is learnt from."""
    chance = np.random.default_rng((stage.players, stage.games, learner.games))

    def begin_round() -> Iterator[_Batch]:
        compared = _LAST_COMPARED_SHARE * (1 if stage.refines else learner.games / stage.games)
        task = partial(_play_batch, stage.players, compared, to_weights(learner.mean_floats))
        return pool.map(task, chance.spawn(_TASKS_PER_ROUND))

    playing = begin_round()
    while learner.games < stage.games:
        batches = list(playing)
        rate = _LAST_RATE + (stage.first_rate - _LAST_RATE) * (1 - learner.games / stage.games)
        if learner.games + _GAMES_PER_TASK * _TASKS_PER_ROUND < stage.games:
            playing = begin_round()
        for batch in batches:
            learner.learn(batch.examples, _GAMES_PER_TASK, rate, chance)
        scores = [score for batch in batches for score in batch.scores]
        solo_wins = [won for batch in batches for won in batch.solo_wins]
        yield StageReport(stage, learner.games, scores, solo_wins)


def _play_batch(
    players: int, compared_share: float, weights: Weights, chance: np.random.Generator
) -> _Batch:
    self_play = SelfPlay(trace=_TRACE)
    prepare(self_play.search, players, int(chance.integers(2**63)))
    prepare(self_play.ahead.search, players, int(chance.integers(2**63)))
    examples = np.empty(_GAMES_PER_TASK * players * MAX_EXAMPLES_PER_SEAT, EXAMPLE_DTYPE)
    scores: list[int] = []
    solo_wins = []
    count = 0
    for _ in range(_GAMES_PER_TASK):
        is_compared = chance.random() < compared_share
        self_play.search.lines_wanted = MOST_ALTERNATIVES if is_compared else 1
        self_play.weak_turns[:players] = weak_turns(players, chance)
        is_weak = any(self_play.weak_turns)
        box = varied_box(players, chance, is_weak=is_weak)
        addresses = addressof(self_play), weights.ctypes.data, addressof(box)
        count += play_game(*addresses, examples[count:])  # type: ignore[arg-type]
        if box is plain_box(players, "printed", ROUND_COUNT) and not is_weak:
            scores += (read_score(self_play.state, seat).total for seat in range(players))
            if players == 1:
                solo_wins.append(bool(read_winners(self_play.state)))
    return _Batch(examples[:count], scores, solo_wins)
