"""The loops that speed.py times. Each plays at random and returns how many decisions it made.

Ours and the peer's are written alike, and each peer is driven the fastest way that we know.
"""

import os
import warnings
from collections.abc import Callable
from functools import cache
from random import choice, getrandbits

import numpy as np
import pyspiel

from burgundy import Game
from burgundy.lab import BatchedGames, pettingzoo_env
from burgundy.lab.random_games import counted_playouts

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
with warnings.catch_warnings(action="ignore"):
    from pettingzoo.classic.connect_four import connect_four

PLAYERS = 2
BATCH_SIZE = 4096
SEED_BITS = 32
HEARTS = pyspiel.load_game("hearts")
# Twelve cards passed and 52 played.
PASS_LEFT, HEARTS_DECISIONS = 1, 64

Loop = Callable[[], int]


def our_compiled(games: int = 4000) -> int:
    """The public `playouts`, which calls this and drops the count."""
    view = Game(PLAYERS, getrandbits(SEED_BITS)).view(0)
    return counted_playouts(view, games, getrandbits(SEED_BITS))[1]


def hearts_compiled(games: int = 4000) -> int:
    """One simulation of the C++ search is `games` C++ rollouts. They do not pay for the deal."""
    state = HEARTS.new_initial_state()
    state.apply_action(PASS_LEFT)
    while state.is_chance_node():
        state.apply_action(choice(state.legal_actions()))
    rollouts = pyspiel.RandomRolloutEvaluator(games, 1)
    search = pyspiel.MCTSBot(
        HEARTS,
        rollouts,
        uct_c=2,
        max_simulations=1,
        max_memory_mb=99,
        solve=False,
        seed=1,
        verbose=False,
    )
    return search.mcts_search(state).explore_count * games * HEARTS_DECISIONS


def our_python(games: int = 200) -> int:
    decisions = 0
    for _ in range(games):
        game = Game(PLAYERS, getrandbits(SEED_BITS))
        while not game.over:
            game.play(choice(game.legal_moves()))
            decisions += 1
    return decisions


def hearts_python(games: int = 600) -> int:
    decisions = 0
    for _ in range(games):
        state = HEARTS.new_initial_state()
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            decisions += 1
    return decisions


def _aec(env, games: int) -> int:
    decisions = 0
    for _ in range(games):
        env.reset()
        for _agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choice(np.flatnonzero(observation["action_mask"])))
                decisions += 1
    return decisions


@cache
def _environments() -> tuple:
    return pettingzoo_env(PLAYERS), connect_four.env()


def our_pettingzoo(games: int = 25) -> int:
    return _aec(_environments()[0], games)


def connect_four_pettingzoo(games: int = 60) -> int:
    return _aec(_environments()[1], games)


def our_batched(threads: int, steps: int = 25, warm_steps: int = 250) -> Loop:
    """The batch first plays on until its games are dealt again at different times."""
    games = BatchedGames(BATCH_SIZE, PLAYERS, seed=0, threads=threads)

    def loop(steps: int = steps) -> int:
        for _ in range(steps):
            games.step(games.random_actions())
        return steps * BATCH_SIZE

    loop(warm_steps)
    return loop


def our_evaluations(calls: int = 5, warm_steps: int = 250) -> Loop:
    """Rows are at every stage of a game, and every sort of decision, as random play has them."""
    games = BatchedGames(BATCH_SIZE, PLAYERS, seed=0, threads=1)
    for step in range(warm_steps):
        rows = slice(step * BATCH_SIZE // warm_steps, None)
        games.step(games.random_actions(rows), rows)
    games.evaluate()
    return lambda: sum(len(games.evaluate().score) for _ in range(calls))


def our_copies(copies: int = 50_000) -> int:
    game = Game(PLAYERS, 1)
    for _ in range(100):
        game.play(game.legal_moves()[0])
    for _ in range(copies):
        game.copy()
    return copies
