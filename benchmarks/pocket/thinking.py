"""The AI's work, timed by the same code natively and in a browser's worker."""

import time

from burgundy import Game, make_bot
from burgundy.ai import coach


def hard_turns(seed: int) -> None:
    """The first turns of a game for two."""
    game, bot = Game(2, seed), make_bot("hard", seed=1)
    while game.moves.count("end") < 12:
        game.play(bot.choose(game.view(game.to_move)))


def hint(seed: int) -> None:
    coach.hint(Game(1, seed).view(0))


def review(seed: int) -> None:
    """Of a solo game by `medium`, whose own thinking is a small part of this."""
    game, bot = Game(1, seed), make_bot("medium", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(0)))
    coach.review(game, 0)


TASKS = {"hard turns": hard_turns, "a hint": hint, "a review": review}


def milliseconds(task: str, seed: int) -> float:
    began = time.perf_counter()
    TASKS[task](seed)
    return 1000 * (time.perf_counter() - began)
