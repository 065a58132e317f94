"""Each adapter passes its library's own checks, and plays the same game as `Game`."""

import pickle
import random
import threading
from functools import partial

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

from burgundy import Game, IllegalMove, MalformedMove, OptionError
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.lab import (
    ACTIONS,
    BotError,
    action_mask,
    gymnasium_env,
    observe,
    openspiel_game,
    pettingzoo_env,
)
from burgundy.words import Words
from tests.lab.helpers import BOTS, HEAD_START, edition_with, positions

EVERY_COUNT = pytest.mark.parametrize("players", range(1, 5))
SET_UP = {"edition": edition_with(), "options": HEAD_START}
END = ACTIONS.index("end")


def last_position(players, seed, **set_up):
    *_, game = positions(players, seed, **set_up)
    return game


@EVERY_COUNT
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
def test_pettingzoo_passes_its_own_tests(players):
    api_test(pettingzoo_env(players), num_cycles=300)
    seed_test(partial(pettingzoo_env, players), num_cycles=300)


@EVERY_COUNT
def test_pettingzoo_plays_the_game_of_its_seed_with_its_options(players):
    env, played = pettingzoo_env(players, **SET_UP), last_position(players, 8, **SET_UP)
    env.reset()
    env.reset(seed=8)
    game, rewards = Game(players, 8, **SET_UP), {}
    for move in played.moves:
        assert env.agent_selection == f"player_{game.to_move}"
        for seat, agent in enumerate(env.agents):
            assert np.array_equal(env.observe(agent)["observation"], observe(game.view(seat)))
            assert env.observe(agent)["action_mask"].any() == (seat == game.to_move)
        env.step(move.action)
        game.play(move)
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, info = env.last()
        assert (terminated, info["score"]) == (True, game.scores()[int(agent[-1])].total)
        env.step(None)
    assert sorted(int(agent[-1]) for agent in rewards if rewards[agent] > 0) == game.winners
    assert players == 1 or sum(rewards.values()) == pytest.approx(0)
    env.reset()
    assert (env.game.options, env.game.edition) == (HEAD_START, SET_UP["edition"])
    assert env.game.seed != 8


def test_pettingzoo_refuses_an_illegal_action_and_shows_only_the_movers_hand():
    env = pettingzoo_env(render_mode="ansi")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    env.reset(seed=1)
    with pytest.raises(IllegalMove):
        env.step(END)
    assert env.game.moves == ()
    assert env.render() == str(env.game.view(0))
    assert pickle.loads(pickle.dumps(env)).render() == env.render()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponents", [[], ["easy"], ["random", "easy", "random"]])
def test_gymnasium_passes_its_own_check(opponents):
    check_env(gymnasium_env(opponents))


@pytest.mark.parametrize("opponents", [[], ["easy"], ["random", f"{BOTS}:Careless"]])
def test_gymnasium_plays_whole_games_from_one_seat(opponents):
    env, seats = gymnasium_env(opponents, **SET_UP), set()
    env.action_space.seed(1)
    for episode in range(10):
        observation, info = env.reset(seed=3 if episode == 0 else None)
        reward, terminated = 0, False
        while not terminated:
            view = env.game.view(env.seat)
            assert (reward, view.to_move) == (0, env.seat)
            assert np.array_equal(observation, observe(view))
            assert np.array_equal(env.action_masks(), action_mask(view))
            action = env.action_space.sample(info["action_mask"])
            observation, reward, terminated, _, info = env.step(action)
        assert env.game.over
        assert (reward > 0) <= (env.seat in env.game.winners) <= (reward >= 0)
        assert (env.game.options, env.game.seed == 3) == (HEAD_START, episode == 0)
        seats.add(env.seat)
    assert len(seats) == len(opponents) + 1


def test_an_illegal_action_forfeits_a_gymnasium_episode():
    env = gymnasium_env(difficulty="gentle")
    env.reset(seed=1)
    with pytest.raises(MalformedMove):
        env.step(-1)
    _, reward, terminated, _, info = env.step(END)
    assert (reward, terminated, env.game.moves) == (-1, True, ())
    assert "end" in info["illegal_move"]
    assert env.game.options == DIFFICULTIES["gentle"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(END)


def test_gymnasium_makes_vectors_of_it():
    spec = gymnasium_env(["random"], seat=1).spec
    envs = gymnasium.make_vec(spec, num_envs=2)
    _, info = envs.reset(seed=1)
    assert not envs.step(info["action_mask"].argmax(axis=1))[2].any()
    assert envs.get_attr("seat") == (1, 1)


@pytest.mark.parametrize("wrong", [{"seat": 1}, {"opponents": ["random"] * 4}])
def test_gymnasium_refuses_a_seat_that_is_not_there(wrong):
    with pytest.raises(OptionError):
        gymnasium_env(**wrong)


class TrainedTensor:
    """A tensor of torch that was computed with gradients refuses a copy in just this way."""

    def __deepcopy__(self, memo):
        raise RuntimeError("Only Tensors created explicitly by the user support deepcopy")


class Holder:
    def __init__(self, held):
        self.held, self.asked = held, 0

    def choose(self, view):
        self.asked += 1
        return view.legal_moves()[0]


@pytest.mark.parametrize(
    ("held", "cause"), [(threading.Lock(), "lock"), (TrainedTensor(), "Only Tensors")]
)
def test_a_bot_that_cannot_be_copied_gets_a_remedy_that_works(held, cause):
    bot = Holder(held)
    with pytest.raises(BotError, match=f"Holder cannot be copied.*{cause}.*lambda: bot") as refusal:
        gymnasium_env([bot])
    assert "無法複製" in Words("zh-TW").error(refusal.value)
    for remedy in (lambda: bot, bot.choose):
        bot.asked = 0
        gymnasium.make(gymnasium_env([remedy], seat=1).spec).reset(seed=1)
        assert bot.asked >= 3


def dealt(spiel, seed):
    state = spiel.new_initial_state()
    for byte in seed.to_bytes(8):
        state.apply_action(byte)
    return state


@EVERY_COUNT
def test_openspiel_passes_its_own_test(players):
    pyspiel.random_sim_test(openspiel_game(players), 1, serialize=players < 3, verbose=False)


@EVERY_COUNT
def test_openspiel_plays_the_game_of_its_seed_with_its_options(players):
    spiel = pyspiel.load_game(str(pickle.loads(pickle.dumps(openspiel_game(players, **SET_UP)))))
    state, played = dealt(spiel, 2**63 + 9), last_position(players, 2**63 + 9, **SET_UP)
    for move in played.moves:
        assert state.string_to_action(move) == move.action
        state.apply_action(move.action)
    assert state.is_terminal()
    assert len(played.moves) < spiel.max_game_length()
    assert state.observation_tensor(0) == observe(played.view(0)).tolist()
    assert [seat for seat, value in enumerate(state.returns()) if value > 0] == played.winners


def test_a_resampled_state_keeps_what_its_seat_knows_and_nothing_else():
    state, chance = dealt(openspiel_game(3), 5), random.Random(1)
    hands_differed = 0
    for _ in range(60):
        state.apply_action(chance.choice(state.legal_actions()))
        twin = state.resample_from_infostate(1, chance.random)
        assert twin.information_state_string(1) == state.information_state_string(1)
        assert twin.observation_tensor(1) == state.observation_tensor(1)
        assert (twin.history(), twin.game.seed) == ([], None)
        # Two worlds that the seat cannot tell apart give it the very same samples.
        samples = [world.resample_from_infostate(1, lambda: 0.25) for world in (state, twin)]
        assert str(samples[0]) == str(samples[1])
        hands_differed += str(samples[0]) != str(state)
        assert len({sample.information_state_string(0) for sample in samples}) == 1
    assert hands_differed > 40


def test_an_information_state_recalls_the_order_of_moves():
    states = [dealt(openspiel_game(1), 5) for _ in range(2)]
    first, second = states[0].game.view(0).me.hand
    for state, cards in zip(states, [(first, second), (second, first)], strict=True):
        for move in (f"play {cards[0]}", "silver", "end", f"play {cards[1]}", "silver"):
            state.apply_action(ACTIONS.index(move))
    assert states[0].observation_string(0) == states[1].observation_string(0)
    assert states[0].information_state_string(0) != states[1].information_state_string(0)


@pytest.mark.parametrize("players", [1, 2])
def test_is_mcts_plays_a_whole_game_through_resampling(players):
    spiel, chance = openspiel_game(players), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, chance)
    bot = ismcts.ISMCTSBot(spiel, evaluator, 2, max_simulations=3, random_state=chance)
    state = dealt(spiel, 1)
    while not state.is_terminal():
        is_bots_turn = state.current_player() == 0
        state.apply_action(
            bot.step(state) if is_bots_turn else chance.choice(state.legal_actions())
        )
    assert Game.from_record(state.game.to_record()).over
