"""The search must stay inside its arrays for every legal edition."""

import os
import subprocess
import sys

from burgundy import Game, make_bot
from tests.engine.boxes import extreme_editions, extreme_options, random_box

MOVES_PER_GAME = 400


def boxes():
    for players in (1, 4):
        for edition in extreme_editions().values():
            yield players, {"edition": edition, "options": extreme_options(players)}
    for seed in range(12):
        yield seed % 4 + 1, random_box(seed % 4 + 1, seed)


def play_all_boxes():
    moves = 0
    for players, box in boxes():
        game = Game(players, 1, **box)
        for count in range(MOVES_PER_GAME):
            if not game.over:
                bot = make_bot("medium" if count % 10 else "hard", 1)
                game.play(bot.choose(game.view(game.to_move)))
                moves += 1
    return moves


def test_bots_play_extreme_editions_with_bounds_checks_on(pytestconfig):
    script = "from tests.ai.test_bounds import play_all_boxes; print(play_all_boxes())"
    run = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 10 * MOVES_PER_GAME
