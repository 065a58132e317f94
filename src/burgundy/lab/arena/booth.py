"""A referee's process, watched from outside: only there can a bot in C code be stopped."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import Any

from burgundy.lab.arena.contest import Contest, cannot_run
from burgundy.lab.arena.ledger import NOBODY, Ledger
from burgundy.lab.arena.outcome import Forfeit, Outcome

_TICK_SECONDS = 0.05
_START_SECONDS = 600
_IDLE_SECONDS = 10
# The arena spreads over the cores itself, so a bot's libraries get one thread each.
_DEFAULT_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# With a fixed hash seed, a set of moves has the same order in every process.
_FIXED_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1"}
_PIPE_ERRORS = (EOFError, OSError, ValueError, pickle.UnpicklingError)


class Booth:
    """One referee, used by one thread at a time, and a thread that keeps its clock."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.dismissed = False
        self.closed = threading.Event()
        self._ready = False
        self._overdue: tuple[int, int, int] | None = None
        self._path = Path(tempfile.gettempdir()) / f"burgundy-ledger-{uuid.uuid4().hex}"
        self._ledger = Ledger.create(self._path)
        self._process = subprocess.Popen(
            # -P: a random.py in the current folder must not replace Python's.
            [sys.executable, "-P", "-m", "burgundy.lab.arena.referee", str(self._path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**_DEFAULT_ENVIRONMENT, **os.environ, **_FIXED_ENVIRONMENT},
            start_new_session=True,
        )
        self._watcher = threading.Thread(target=self._watch, name="arena clock", daemon=True)
        self._watcher.start()

    def play(self, games: range) -> Iterator[Outcome]:
        """The games' outcomes. They stop early, with the booth closed, if the referee is lost."""
        number = games.start
        try:
            self._await_start()
            self._send(games)
            for number in games:  # noqa: B007 (the handler reads it)
                yield self._receive()
        except _PIPE_ERRORS:
            self.close()
            if self.dismissed:
                raise CancelledError from None
            if not self._ready:
                code = self._process.returncode
                raise cannot_run(f"the bots' process did not start (exit code {code})") from None
            if outcome := self._forfeit_of(number):
                yield outcome

    def close(self) -> None:
        """End the referee and all that it started, and wait for that."""
        self.closed.set()
        self._watcher.join()

    def _await_start(self) -> None:
        if self._ready:
            return
        self._send(self.contest)
        if (cause := self._receive()) is not None:
            raise _NotStarted(cause)
        self._ready = True

    def _send(self, message: object) -> None:
        assert self._process.stdin
        pickle.dump(message, self._process.stdin)
        self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)

    def _forfeit_of(self, number: int) -> Outcome | None:
        """The game as the ledger left it. None if no bot is to blame, so it is played again."""
        ledger = self._ledger
        if ledger.game != number or ledger.seat == NOBODY:
            return None
        if self._overdue is None:
            forfeit = Forfeit(ledger.seat, "exited", str(self._process.returncode))
        elif self._overdue == ledger.decision():
            forfeit = Forfeit(ledger.seat, "timeout", f"{self.contest.time_limit:g}")
        else:
            return None
        return Outcome.forfeited(ledger.actions_so_far(), self.contest.box.players, forfeit)

    def _watch(self) -> None:
        # Ticks are counted instead of read from a clock, so a machine that slept blames no bot.
        last, waited = None, 0.0
        while not self.closed.wait(_TICK_SECONDS) and self._process.poll() is None:
            now = (self._ready, self._ledger.decision())
            last, waited = now, waited + _TICK_SECONDS if now == last else 0.0
            if self._has_waited_too_long(now[1], waited):
                self._overdue = now[1]
                break
        self.closed.set()
        self._end_process()
        _booths.forget(self)

    def _has_waited_too_long(self, decision: tuple[int, int, int], waited: float) -> bool:
        number, _, seat = decision
        if not self._ready:
            return waited > _START_SECONDS
        if seat == NOBODY:
            return waited > _IDLE_SECONDS and _booths.retire(self)
        bot = self.contest.schedule.game(number)[1][seat]
        return waited > self.contest.time_limit and not self.contest.built_in[bot]

    def _end_process(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._path.unlink()

    def __del__(self) -> None:
        with suppress(AttributeError, OSError), self._process:
            pass  # Leaving the block closes the pipes.


class _NotStarted(Exception):
    """The referee could not load the bots."""


class _Booths:
    """This process's booths. Starting one takes a second, so they wait between tasks."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._lock = threading.Lock()
        self._all: set[Booth] = set()
        self._idle: set[Booth] = set()

    def hire(self, contest: Contest) -> Booth:
        with self._lock:
            idle = (booth for booth in self._idle if booth.contest.key == contest.key)
            booth = next(idle, None) or Booth(contest)
            self._idle.discard(booth)
            self._all.add(booth)
            return booth

    def release(self, booth: Booth) -> None:
        with self._lock:
            if not booth.closed.is_set():
                self._idle.add(booth)

    def retire(self, booth: Booth) -> bool:
        """Take a booth out of use, unless it has just been hired."""
        with self._lock:
            was_idle = booth in self._idle
            self._idle.discard(booth)
            return was_idle

    def forget(self, booth: Booth) -> None:
        with self._lock:
            self._all.discard(booth)
            self._idle.discard(booth)

    def of(self, contest: Contest) -> list[Booth]:
        with self._lock:
            return [booth for booth in self._all if booth.contest.key == contest.key]


_booths = _Booths()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_booths.clear)

_FRUITLESS_STARTS = 3


def play_games(contest: Contest, games: range) -> list[Outcome]:
    """The task that an executor runs, in any thread, process or machine."""
    outcomes: list[Outcome] = []
    fruitless = 0
    while remaining := games[len(outcomes) :]:
        booth = _booths.hire(contest)
        try:
            played = list(booth.play(remaining))
        except _NotStarted as error:
            booth.close()
            raise cannot_run(error) from None
        _booths.release(booth)
        outcomes += played
        fruitless = 0 if played else fruitless + 1
        if fruitless == _FRUITLESS_STARTS:
            raise cannot_run(f"the bots' process keeps ending before game {remaining.start + 1}")
    return outcomes


def dismiss(contest: Contest) -> None:
    """End a run's referees in this process. Those elsewhere end when they have been idle."""
    for booth in _booths.of(contest):
        booth.dismissed = True
        booth.close()
