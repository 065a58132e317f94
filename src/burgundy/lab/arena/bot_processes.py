"""The task that an executor runs, and the bots' processes that are kept between tasks."""

import os
import sys
import threading

from burgundy.lab.arena.bot_process import BotProcess
from burgundy.lab.arena.outcome import Outcome
from burgundy.lab.arena.plan import RunPlan, cannot_run

_ATTEMPTS = 3


class _BotProcesses:
    """Starting a referee takes a second, so it waits for the run's next task."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._lock = threading.Lock()
        self._all: set[BotProcess] = set()
        self._idle: set[BotProcess] = set()

    def acquire(self, plan: RunPlan) -> BotProcess:
        with self._lock:
            self._all = {process for process in self._all if not process.closed.is_set()}
            self._idle &= self._all
            idle = (process for process in self._idle if process.plan.key == plan.key)
            process = next(idle, None) or BotProcess(plan, self._retire)
            self._idle.discard(process)
            self._all.add(process)
            return process

    def release(self, process: BotProcess) -> None:
        with self._lock:
            self._idle.add(process)

    def _retire(self, process: BotProcess) -> bool:
        """Take one out of use, unless it has just been given a task."""
        with self._lock:
            was_idle = process in self._idle
            self._idle.discard(process)
            return was_idle

    def take_all(self, plan: RunPlan) -> set[BotProcess]:
        with self._lock:
            taken = {process for process in self._all if process.plan.key == plan.key}
            self._all -= taken
            self._idle -= taken
            return taken


_processes = _BotProcesses()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_processes.clear)


def play_games(plan: RunPlan, games: range) -> list[Outcome]:
    """Play a stretch of the schedule, in any thread, process or machine."""
    outcomes: list[Outcome] = []
    failures = 0  # at the game that comes next
    while remaining := games[len(outcomes) :]:
        process = _processes.acquire(plan)
        played = process.play(remaining)
        outcomes += played
        if len(played) == len(remaining):
            _processes.release(process)
            break
        failures = 1 if played else failures + 1
        forfeit = process.forfeit_of(remaining[len(played)])
        # Someone else may have killed the process, so the bot is blamed only the second time.
        if forfeit and not (process.was_killed and failures == 1):
            outcomes.append(forfeit)
            failures = 0
        elif failures == _ATTEMPTS:
            raise cannot_run(f"the bots' process keeps ending, with exit code {process.exit_code}")
    return outcomes


def end_processes(plan: RunPlan) -> None:
    """End a run's referees in this process. Those elsewhere end when they have been idle."""
    for process in _processes.take_all(plan):
        process.cancelled = True
        process.close()
