"""Runs the command line in this process with piped input, or in a real pseudo-terminal."""

import os
import pty
import select
import subprocess
import sys
import time

from typer.testing import CliRunner

from burgundy.cli.app import app
from burgundy.cli.play import saves
from burgundy.game.record.reader import load_record

PATIENCE_SECONDS = 180
COMMAND = [sys.executable, "-m", "burgundy"]


def run(*arguments, typed=""):
    """The result of a command whose input is piped. A crash fails the test."""
    arguments = [str(argument) for argument in arguments]
    return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


def last_save():
    return load_record(saves.saved_games()[0])


class Keyboard:
    """A person at a terminal."""

    def __init__(self, *arguments):
        self._terminal, other_end = pty.openpty()
        self.process = subprocess.Popen(
            [*COMMAND, *arguments],
            stdin=other_end,
            stdout=other_end,
            stderr=other_end,
            env=os.environ | {"TERM": "xterm-256color"},
        )
        os.close(other_end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._terminal)

    def type(self, line, until):
        os.write(self._terminal, f"{line}\n".encode())
        return self.read(until)

    def read(self, until):
        """All that appears up to and including some text."""
        seen, deadline = b"", time.monotonic() + PATIENCE_SECONDS
        while until.encode() not in seen:
            ready, _, _ = select.select([self._terminal], [], [], deadline - time.monotonic())
            assert ready, f"waited in vain for {until!r} after {seen!r}"
            seen += os.read(self._terminal, 1)
        return seen.decode()
