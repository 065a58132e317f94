"""Our speed beside OpenSpiel's and PettingZoo's: `make bench`. docs/speed.md has the method.

Name parts (peers, cores, scaling) to run only those. The status is 1 if a target is missed.
"""

import os
import platform
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from statistics import median, quantiles
from typing import NamedTuple

import psutil
import speed_loops as loops

from burgundy.lab import BatchedGames, run_arena
from burgundy.lab.cores import usable_cores

ROUNDS = 21
ARENA_ROUNDS, ARENA_GAMES = 3, 4000
SCALING_GAMES, SCALING_BATCH, SCALING_STEPS, SCALE = 300, 1024, 250, 10
ARENA_BOTS = ["random", "random"]
MEGABYTE, MICROSECOND = 2**20, 1e-6


class Figure(NamedTuple):
    """A measured value, and the bounds that it must keep."""

    name: str
    value: float
    shown: str
    at_least: float = 0
    at_most: float = float("inf")

    @property
    def holds(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    def __str__(self) -> str:
        bounds = [f">= {self.at_least:,}"] if self.at_least else []
        bounds += [f"<= {self.at_most:,}"] if self.at_most < float("inf") else []
        verdict = "ok" if self.holds else "MISSED"
        return f"{verdict:6} {self.name} (target {' and '.join(bounds)})\n         {self.shown}"


def rate(loop: loops.Loop, clock: Callable[[], float]) -> float:
    start = clock()
    return loop() / (clock() - start)


def race(ours: loops.Loop, peer: loops.Loop, clock=time.process_time, rounds=ROUNDS) -> list:
    """Pairs of rates. The two take turns, so that a slow moment of the machine hits both."""
    return [(rate(ours, clock), rate(peer, clock)) for _ in range(rounds)]


def ratio(name: str, pairs: list, at_least: float, unit: str = "decisions/s") -> Figure:
    low, middle, high = quantiles([ours / peer for ours, peer in pairs], method="inclusive")
    ours, peer = map(median, zip(*pairs, strict=True))
    spread = f"quartiles {low:.2f} to {high:.2f}, {len(pairs)} rounds"
    shown = f"{middle:.2f}x ({spread}): {ours:,.0f} against {peer:,.0f} {unit}"
    return Figure(name, middle, shown, at_least)


def own_rate(name: str, pairs: list, at_least: int) -> Figure:
    ours = median(ours for ours, _ in pairs)
    return Figure(name, ours, f"{ours:,.0f} moves/s", at_least)


def peers() -> Iterator[Figure]:
    print("These are different games: a ratio compares engines, not equal work.\n")
    for warm_up in (loops.our_compiled, loops.our_python, loops.our_pettingzoo):
        warm_up(1)
    pairs = race(loops.our_compiled, loops.hearts_compiled)
    yield ratio("compiled playouts / OpenSpiel's C++ rollouts of hearts", pairs, 3)
    yield own_rate("compiled playouts", pairs, 10_000_000)
    pairs = race(loops.our_python, loops.hearts_python)
    yield ratio("legal_moves() and play() / OpenSpiel's hearts from Python", pairs, 1.25)
    yield own_rate("legal_moves() and play()", pairs, 250_000)
    pairs = race(loops.our_pettingzoo, loops.connect_four_pettingzoo)
    yield ratio("PettingZoo adapter / PettingZoo's connect four", pairs, 2)
    pairs = race(loops.our_batched(threads=1), loops.connect_four_pettingzoo)
    yield ratio("batched games / PettingZoo's connect four", pairs, 50)
    copy = (
        1 / median(rate(loops.our_copies, time.process_time) for _ in range(ROUNDS)) / MICROSECOND
    )
    yield Figure("copy(), in microseconds", copy, f"{copy:.2f}", at_most=3)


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
        yield Figure("two cores / one", 0, "this machine has only one", 1.7)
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


def scaling() -> Iterator[Figure]:
    for name, cost in (("the arena", arena_cost), ("batched games", batched_cost)):
        cost(1)
        (short, small), (long, large) = cost(1), cost(SCALE)
        shown = f"{long / short:.1f}x: {long:.2f} s against {short:.2f} s"
        yield Figure(f"{name}, time for ten times the games", long / short, shown, at_most=12.5)
        shown = f"{large / small:.3f}x: {large:.0f} MB against {small:.0f} MB"
        yield Figure(f"{name}, memory for ten times the games", large / small, shown, at_most=1.05)


PARTS = {"peers": peers, "cores": cores, "scaling": scaling}


def main(names: list[str]) -> int:
    if not set(names) <= set(PARTS):
        sys.exit(__doc__)
    libraries = (f"{name} {version(name)}" for name in ("numba", "open_spiel", "pettingzoo"))
    print(f"Python {platform.python_version()}, {', '.join(libraries)}")
    print(f"{platform.machine()}, {usable_cores()} cores, load {psutil.getloadavg()[0]:.1f}")
    missed = 0
    for name in names or PARTS:
        for figure in PARTS[name]():
            print(figure, flush=True)
            missed += not figure.holds
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
