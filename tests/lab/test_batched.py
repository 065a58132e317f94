"""Batched games are the same games as `Game`, seen through the same observation."""

import pickle
from unittest.mock import Mock

import numpy as np
import pytest

from burgundy import Game, IllegalMove, OptionError, make_bot
from burgundy.engine.cards import FACES
from burgundy.game.box import open_box
from burgundy.lab import ACTIONS, BatchedGames, action_mask, move_for, observe
from burgundy.lab.set_up import longest_game
from tests.lab.helpers import HEAD_START, edition_with


def same(steps, others):
    return all(map(np.array_equal, steps, others))


def expected_rewards(game):
    if not game.over:
        return [0] * game.players
    if game.players == 1:
        return [1 if game.winners else -1]
    shares = [(seat in game.winners) / len(game.winners) for seat in range(game.players)]
    return [(share * game.players - 1) / (game.players - 1) for share in shares]


@pytest.mark.parametrize("players", range(1, 5))
def test_each_row_follows_a_game_and_starts_again_with_its_options(players):
    set_up = {"edition": edition_with(), "options": HEAD_START}
    first_seed = 2**64 - 4
    batch = BatchedGames(3, players, first_seed, threads=2, **set_up)
    games = [Game(players, first_seed + row, **set_up) for row in range(3)]
    step, ended = batch.reset(), 0
    while ended < 4:
        actions = batch.random_actions()
        step = batch.step(actions)
        for row, game in enumerate(games):
            game.play(move_for(game, actions[row]))
            assert step.done[row] == game.over
            assert step.rewards[row].tolist() == pytest.approx(expected_rewards(game))
            assert step.scores[row].tolist() == [score.total for score in game.scores()]
            if game.over:
                ended += 1
                games[row] = Game(players, (game.seed + 3) % 2**64, **set_up)
        for row, game in enumerate(games):
            view = game.view(game.to_move)
            listed = [action for action in step.legal_actions[row].tolist() if action != -1]
            assert (step.to_move[row], batch.seeds[row]) == (game.to_move, game.seed)
            assert np.array_equal(step.observations[row], observe(view))
            assert np.array_equal(step.masks[row], action_mask(view))
            assert listed == [move.action for move in view.legal_moves()]


def test_thousands_of_games_go_the_same_on_any_number_of_threads():
    batches = [BatchedGames(2001, 1, seed=1, threads=threads) for threads in (1, 3)]
    ended = 0
    for _ in range(60):
        steps = [batch.step(batch.random_actions()) for batch in batches]
        assert same(*steps)
        ended += steps[0].done.sum()
    assert ended > 1000


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("dice", [[], [1, 2, 3, 4, 5, 6] * 2 + [6] * 4], ids=["tiny", "huge"])
def test_the_oddest_editions_are_batched_too_and_end_within_the_stated_length(players, dice):
    bonuses = [{"workers": 99, "silver": 99}, {"goods": 99, "animals": 99}]
    edition = edition_with(
        action_cards=dict.fromkeys(FACES, dice) | {"castle": [1, *dice]},
        round_bonuses=dict.fromkeys("ABCDE", bonuses),
    )
    batch = BatchedGames(20, players, seed=1, edition=edition, options=HEAD_START)
    ended, steps = np.zeros(20, bool), 0
    while not ended.all():
        step = batch.step(batch.random_actions())
        ended, steps = ended | step.done, steps + 1
        assert np.array_equal(step.observations[0], observe(batch.view(0)))
        assert steps <= longest_game(open_box(players, edition, HEAD_START))


def test_a_reset_repeats_with_a_seed_and_goes_on_without_one():
    batch = BatchedGames(4, 1, seed=10, difficulty="gentle")
    first = batch.reset()
    batch.step(batch.random_actions())
    assert not same(batch.reset(), first)
    assert batch.seeds.tolist() == [14, 15, 16, 17]
    assert same(batch.reset(10), first)
    assert batch.view(2).options.aaron_piles != (3, 4, 5, 6, 7)
    assert BatchedGames(1).seeds != BatchedGames(1).seeds


@pytest.mark.parametrize("wrong", [ACTIONS.index("end"), -1, 1068, 5000, 2**16])
def test_one_illegal_action_changes_no_game(wrong):
    batch, twin = BatchedGames(5, seed=1), BatchedGames(5, seed=1)
    step = batch.reset()
    actions = step.legal_actions[:, 0].astype(np.int64)
    spoilt = actions.copy()
    spoilt[3] = wrong + (actions[3] if wrong == 2**16 else 0)
    step.legal_actions[:] = step.masks[:, :1] = 1
    with pytest.raises(IllegalMove, match="game 3: ") as caught:
        batch.step(spoilt)
    assert caught.value.params["game"] == 3
    assert same(batch.step(actions), twin.step(list(actions)))


@pytest.mark.parametrize("actions", [[1, 2], [[1], [2], [3]], [0.5, 1, 2], None])
def test_actions_of_the_wrong_shape_are_refused(actions):
    with pytest.raises(ValueError, match="3 whole numbers"):
        BatchedGames(3).step(actions)


@pytest.mark.parametrize("wrong", [{"count": 0}, {"players": 5}, {"threads": 0}, {"seed": -1}])
def test_a_wrong_argument_is_refused(wrong):
    with pytest.raises(OptionError):
        BatchedGames(**{"count": 2} | wrong)


def test_after_ctrl_c_in_a_step_only_a_reset_goes_on(monkeypatch):
    batch = BatchedGames(3, seed=1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("burgundy.lab.batched.advance", Mock(side_effect=KeyboardInterrupt))
        batch.step(batch.random_actions())
    with pytest.raises(RuntimeError, match="reset"):
        batch.step(batch.random_actions())
    assert not batch.step(batch.reset().legal_actions[:, 0]).done.any()


def test_a_step_is_not_overwritten_by_the_next():
    batch = BatchedGames(8, seed=1)
    step = batch.reset()
    kept = [array.copy() for array in step]
    batch.step(batch.random_actions())
    assert same(step, kept)


def test_random_actions_are_even():
    batch = BatchedGames(1, seed=1)
    batch.step(batch.random_actions())
    _, counts = np.unique([batch.random_actions() for _ in range(4000)], return_counts=True)
    assert len(counts) == len(batch.view(0).legal_moves()) > 2
    assert counts.max() < 1.25 * counts.min()


def test_a_bot_can_play_a_row_and_a_batch_can_be_saved():
    batch = BatchedGames(2, seed=1)
    twin = pickle.loads(pickle.dumps(batch))
    actions = [make_bot("easy", 1).choose(batch.view(row)).action for row in range(2)]
    assert same(batch.step(actions), twin.step(actions))
