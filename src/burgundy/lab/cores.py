"""How much of the machine there is to use, and using it."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from burgundy.game.option_types import whole_number

MAX_WORKERS = 4096


def usable_cores() -> int:
    """The cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def checked_workers(workers: int | None) -> int:
    """How many workers to use: one for each core unless told."""
    return usable_cores() if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)


def run_on_threads(task: Callable[[], None], threads: int) -> None:
    """Run a short task on several threads at once, and wait for them all.

    Linux tends to wake a thread on its waker's core, and a task of milliseconds ends before it is
    moved. So when the threads are to fill the machine, each is held to a core of its own.
    """
    if threads == 1:
        task()
        return
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    futures = []
    for thread in range(threads):
        own = [cores[thread]] if threads == len(cores) else []
        futures.append(_pool(os.getpid(), *own).submit(_run_within, own or cores, task))
    for future in futures:
        future.result()


def _run_within(cores: list[int], task: Callable[[], None]) -> None:
    if cores:
        os.sched_setaffinity(0, cores)  # Of this thread alone.
    task()


@cache
def _pool(_process: int, _core: int | None = None) -> ThreadPoolExecutor:
    """Each core has its own threads, and so has each process: threads do not survive a fork."""
    return ThreadPoolExecutor(MAX_WORKERS, "burgundy")
