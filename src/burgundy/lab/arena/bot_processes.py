"""The task that an executor runs, and the booths that this process keeps between tasks."""

import os
import sys
import threading

from burgundy.lab.arena.bot_process import Booth
from burgundy.lab.arena.contest import Contest, cannot_run
from burgundy.lab.arena.outcome import Outcome

_ATTEMPTS = 3


class _Booths:
    """Starting a referee takes a second, so its booth waits for the run's next task."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._lock = threading.Lock()
        self._all: set[Booth] = set()
        self._idle: set[Booth] = set()

    def hire(self, contest: Contest) -> Booth:
        with self._lock:
            self._all = {booth for booth in self._all if not booth.closed.is_set()}
            self._idle &= self._all
            idle = (booth for booth in self._idle if booth.contest.key == contest.key)
            booth = next(idle, None) or Booth(contest, self._retire)
            self._idle.discard(booth)
            self._all.add(booth)
            return booth

    def release(self, booth: Booth) -> None:
        with self._lock:
            self._idle.add(booth)

    def _retire(self, booth: Booth) -> bool:
        """Take a booth out of use, unless it has just been hired."""
        with self._lock:
            was_idle = booth in self._idle
            self._idle.discard(booth)
            return was_idle

    def take_all(self, contest: Contest) -> set[Booth]:
        with self._lock:
            taken = {booth for booth in self._all if booth.contest.key == contest.key}
            self._all -= taken
            self._idle -= taken
            return taken


_booths = _Booths()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_booths.clear)


def play_games(contest: Contest, games: range) -> list[Outcome]:
    """Play a stretch of the schedule, in any thread, process or machine."""
    outcomes: list[Outcome] = []
    failures = 0  # at the game that comes next
    while remaining := games[len(outcomes) :]:
        booth = _booths.hire(contest)
        played = booth.play(remaining)
        outcomes += played
        if len(played) == len(remaining):
            _booths.release(booth)
            break
        failures = 1 if played else failures + 1
        forfeit = booth.forfeit_of(remaining[len(played)])
        # Someone else may have killed the process, so the bot is blamed only the second time.
        if forfeit and not (booth.was_killed and failures == 1):
            outcomes.append(forfeit)
            failures = 0
        elif failures == _ATTEMPTS:
            raise cannot_run(f"the bots' process keeps ending, with exit code {booth.exit_code}")
    return outcomes


def dismiss(contest: Contest) -> None:
    """End a run's referees in this process. Those elsewhere end when they have been idle."""
    for booth in _booths.take_all(contest):
        booth.dismissed = True
        booth.close()
