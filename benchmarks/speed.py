"""Our speed beside OpenSpiel's and PettingZoo's: `make bench`. docs/figures.md has the method.

Each figure is the median of five runs, with their range.
Name parts (peers, cores, scaling) to run only those. The status is 1 if a target is missed.
"""

import os
import platform
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from statistics import median
from typing import NamedTuple

import psutil
import speed_loops as loops

from burgundy.lab import BatchedGames, run_arena
from burgundy.lab.cores import usable_cores

RUNS = 5
ROUNDS = 7
ARENA_ROUNDS, ARENA_GAMES = 1, 4000
SCALING_GAMES, SCALING_BATCH, SCALING_STEPS, SCALE = 300, 1024, 250, 10
ARENA_BOTS = ["random", "random"]
MEGABYTE, MICROSECOND = 2**20, 1e-6
WHOLE_FROM = 100


class Figure(NamedTuple):
    """What one run measured, and the bounds that the median of the runs must keep."""

    name: str
    value: float
    unit: str
    at_least: float = 0
    at_most: float = float("inf")
    parts: tuple[float, ...] = ()
    """For a ratio, the two figures that it compares."""
    parts_unit: str = ""


def shown(number: float) -> str:
    return f"{number:,.0f}" if number >= WHOLE_FROM else f"{number:.2f}"


def summary(runs: Sequence[Figure]) -> tuple[bool, str]:
    """Whether the median of one figure's runs keeps its bounds, and a report of it."""
    figure, values = runs[0], [run.value for run in runs]
    middle = median(values)
    holds = figure.at_least <= middle <= figure.at_most
    target = f">= {figure.at_least:,}" if figure.at_least else f"<= {figure.at_most:,}"
    measured = f"{shown(middle)} {figure.unit} ({shown(min(values))} to {shown(max(values))})"
    if figure.parts:
        ours, other = map(median, zip(*(run.parts for run in runs), strict=True))
        measured += f": {shown(ours)} against {shown(other)} {figure.parts_unit}"
    verdict = "ok" if holds else "MISSED"
    return holds, f"{verdict:6} {figure.name} (target {target})\n         {measured}"


def rate(loop: loops.Loop, clock: Callable[[], float]) -> float:
    start = clock()
    return loop() / (clock() - start)


def race(ours: loops.Loop, peer: loops.Loop, clock=time.process_time, rounds=ROUNDS) -> list:
    """Pairs of rates. The two take turns, so that a slow moment of the machine hits both."""
    return [(rate(ours, clock), rate(peer, clock)) for _ in range(rounds)]


def ratio(name: str, pairs: list, at_least: float, unit: str = "decisions/s") -> Figure:
    middle = median(ours / peer for ours, peer in pairs)
    rates = tuple(map(median, zip(*pairs, strict=True)))
    return Figure(name, middle, "times", at_least, parts=rates, parts_unit=unit)


def own_rate(name: str, pairs: list, at_least: int) -> Figure:
    return Figure(name, median(ours for ours, _ in pairs), "moves/s", at_least)


def own_time(name: str, loop: loops.Loop, at_most: float) -> Figure:
    seconds = 1 / median(rate(loop, time.process_time) for _ in range(ROUNDS))
    return Figure(name, seconds / MICROSECOND, "microseconds", at_most=at_most)


def peers() -> Iterator[Figure]:
    for warm_up in (loops.our_compiled, loops.our_python, loops.our_pettingzoo):
        warm_up(1)
    pairs = race(loops.our_compiled, loops.hearts_compiled)
    yield ratio("playouts() / OpenSpiel's C++ rollouts of hearts", pairs, 4)
    yield own_rate("playouts()", pairs, 10_000_000)
    pairs = race(loops.our_python, loops.hearts_python)
    yield ratio("legal_moves() and play() / OpenSpiel's hearts from Python", pairs, 2)
    yield own_rate("legal_moves() and play()", pairs, 250_000)
    pairs = race(loops.our_pettingzoo, loops.connect_four_pettingzoo)
    yield ratio("PettingZoo adapter / PettingZoo's connect four", pairs, 2)
    pairs = race(loops.our_batched(threads=1), loops.connect_four_pettingzoo)
    yield ratio("batched games / PettingZoo's connect four", pairs, 50)
    yield own_time("copy()", loops.our_copies, at_most=3)
    yield own_time("evaluate() in a batch, a position", loops.our_evaluations(), at_most=5)


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Hold this thread, and what it starts, to some cores, where the system allows."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def arena(workers: int, games: int = ARENA_GAMES) -> int:
    with on_cores(workers):
        return run_arena(ARENA_BOTS, games, workers=workers).games


def cores() -> Iterator[Figure]:
    if usable_cores() < 2:
        yield Figure("two cores / one, on a machine with only one", 1, "times", 1.7)
        return
    pairs = race(loops.our_batched(threads=2), loops.our_batched(threads=1), time.perf_counter)
    yield ratio("batched games, two cores / one", pairs, 1.7)
    arena(1, games=1)
    pairs = race(partial(arena, 2), partial(arena, 1), time.perf_counter, ARENA_ROUNDS)
    yield ratio("the arena, its start included, two cores / one", pairs, 1.7, "games/s")


def usage() -> tuple[float, float]:
    """The CPU seconds and the megabytes of this process and those that it started."""
    processes = [psutil.Process(), *psutil.Process().children()]
    seconds = sum(each.cpu_times().user + each.cpu_times().system for each in processes)
    return seconds, sum(each.memory_info().rss for each in processes) / MEGABYTE


def arena_cost(scale: int) -> tuple[float, float]:
    """Seconds from the first game to the last, and the memory by then."""
    games, marks = SCALING_GAMES * scale, []

    def on_game(game) -> None:
        if game.number in (1, games):
            marks.append(usage())

    run_arena(ARENA_BOTS, games, workers=1, on_game=on_game)
    (start, _), (end, used) = marks
    return end - start, used


def batched_cost(scale: int) -> tuple[float, float]:
    games = BatchedGames(SCALING_BATCH, loops.PLAYERS, seed=0, threads=1)
    start, _ = usage()
    for _ in range(SCALING_STEPS * scale):
        games.step(games.random_actions())
    end, used = usage()
    return end - start, used


def growth(name: str, after: float, before: float, unit: str, at_most: float) -> Figure:
    parts = (after, before)
    return Figure(name, after / before, "times", at_most=at_most, parts=parts, parts_unit=unit)


def scaling() -> Iterator[Figure]:
    for name, cost in (("the arena", arena_cost), ("batched games", batched_cost)):
        cost(1)
        (short, small), (long, large) = cost(1), cost(SCALE)
        yield growth(f"{name}, time for ten times the games", long, short, "s", at_most=12.5)
        yield growth(f"{name}, memory for ten times the games", large, small, "MB", at_most=1.05)


PARTS = {"peers": peers, "cores": cores, "scaling": scaling}


def main(names: list[str]) -> int:
    if not set(names) <= set(PARTS):
        sys.exit(__doc__)
    libraries = (f"{name} {version(name)}" for name in ("numba", "open_spiel", "pettingzoo"))
    print(f"Python {platform.python_version()}, {', '.join(libraries)}")
    print(f"{platform.machine()}, {usable_cores()} cores, load {psutil.getloadavg()[0]:.1f}")
    print(f"Medians of {RUNS} runs, with their range.")
    print("The peers are different games: a ratio compares engines, not equal work.\n")
    missed = 0
    for name in names or PARTS:
        runs = [list(PARTS[name]()) for _ in range(RUNS)]
        for figure_runs in zip(*runs, strict=True):
            holds, report = summary(figure_runs)
            print(report, flush=True)
            missed += not holds
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
