"""The bots, compiled in other ways: they stay inside their arrays, and play the same moves."""

import json
import os
import subprocess
import sys

import pytest

from burgundy import Game, make_bot
from tests.ai.helpers import fault, play_out
from tests.engine.boxes import extreme_editions, extreme_options, random_box
from tests.engine.helpers import BOUNDS_CHECKED, random_game
from tests.game.strange_positions import strange_games

MOVES_PER_GAME = 400
STRANGE_POSITIONS = 120
MOVES_PER_POSITION = 12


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


def play_strange_positions():
    games = list(strange_games(STRANGE_POSITIONS))
    for number, game in enumerate(games):
        for count in range(MOVES_PER_POSITION):
            if not game.over:
                bot = make_bot("medium" if count or number % 4 else "hard", 1)
                game.play(bot.choose(game.view(game.to_move)))
    return len(games)


def whole_games():
    medium, hard = make_bot("medium", 1), make_bot("hard", 1)
    games = [play_out(Game(2, 1), [medium, hard]), play_out(Game(1, 1), [hard])]
    games += [play_out(Game(seed % 4 + 1, seed), [medium] * 4) for seed in range(12)]
    return [list(game.moves) for game in games]


def few_moves():
    games = [fault("throws-a-certain-win"), random_game(2, seed=1, moves=41)]
    return [make_bot("hard", 1).choose(game.view(game.to_move)) for game in games]


def in_another_process(expression, pytestconfig, **environment):
    script = f"import json; from {__name__} import *; print(json.dumps({expression}))"
    run = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | environment,
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@pytest.mark.long
def test_bots_keep_their_bounds_and_their_moves_on_a_plain_processor(pytestconfig):
    # One process checks both, since compiling takes most of the time.
    checks = "[play_all_boxes(), play_strange_positions(), whole_games()]"
    moves, positions, games = in_another_process(checks, pytestconfig, **BOUNDS_CHECKED)
    assert moves > 10 * MOVES_PER_GAME
    assert positions > STRANGE_POSITIONS / 2
    assert games == whole_games()


@pytest.mark.long
def test_hard_plays_with_no_compiler(pytestconfig):
    assert in_another_process("few_moves()", pytestconfig, NUMBA_DISABLE_JIT="1") == few_moves()
