"""Bots that go wrong on purpose. The arena loads this file by its path."""

import os
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

FAULTS = {
    "raise": lambda: 1 / 0,
    "illegal": lambda: "skip",
    "nonsense": lambda: None,
    "exit": lambda: sys.exit(4),
    "hard exit": lambda: os._exit(3),
    "killed": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "input": input,
    "loop": lambda: loop(),  # noqa: PLW0108 (it is defined below)
    "stuck in C": lambda: re.match("(a*)*b", "a" * 99),
}


def loop():
    while True:
        pass


class Faulty:
    """Plays the first legal move, and commits a fault in round B if it has the last seat."""

    fault = "raise"

    def choose(self, view):
        if view.round == "B" and view.seat == len(view.players) - 1:
            return FAULTS[self.fault]()
        return view.legal_moves()[0]


class Careless:
    """Prints, takes moves from a set, and draws from the shared generator."""

    def choose(self, view):
        if view.round == "A" and view.turn == 1:
            print("thinking")
        return random.choice(list(set(view.legal_moves())))


class Stuck:
    """Starts a process, writes both ids to the file named by STUCK_FILE, and never answers."""

    def choose(self, view):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        note = Path(os.environ["STUCK_FILE"])
        note.with_suffix(".part").write_text(f"{os.getpid()} {child.pid}")
        note.with_suffix(".part").rename(note)
        time.sleep(600)
