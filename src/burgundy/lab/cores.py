"""How much of the machine there is to use."""

import os

from burgundy.game.options import whole_number

MAX_WORKERS = 4096


def usable_cores() -> int:
    """The cores that this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def checked_workers(workers: int | None) -> int:
    """How many workers to use: one for each core unless told."""
    return usable_cores() if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
