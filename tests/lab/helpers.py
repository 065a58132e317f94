"""What the lab's tests share."""

import random
import time
from pathlib import Path

from burgundy import Edition, Game, HeadStart, Options

BOTS = Path(__file__).with_name("bots.py")
ROOT = Path(__file__).parents[2]
PATIENCE = 180
HEAD_START = Options(head_starts=(HeadStart(workers=9, silver=8, points=7),))


def positions(players, seed, **set_up):
    """Every position of one random game. It is the same object each time."""
    game, chance = Game(players, seed, **set_up), random.Random(seed)
    yield game
    while not game.over:
        game.play(chance.choice(game.legal_moves()))
        yield game


def edition_with(**tables):
    return Edition.from_dict(Edition.standard().to_dict() | {"name": "mine"} | tables)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
