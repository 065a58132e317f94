from ctypes import addressof

import numpy as np
import pytest
from typer.testing import CliRunner

from burgundy.ai.bots.priorities import SOLO_PRIORITIES, new_search
from burgundy.ai.kernels.learning import Blame, add_gradients
from burgundy.ai.kernels.network import OWN, Network
from burgundy.ai.kernels.self_play import LESSON_DTYPE, MAX_LESSONS_PER_SEAT, play_game
from burgundy.ai.training import course
from burgundy.ai.training.course import Stage, train
from burgundy.ai.training.learner import random_weights
from burgundy.ai.training.variety import plain_box
from burgundy.ai.weights import load_weights, weights_path, zero_weights
from burgundy.cli.app import app
from burgundy.game.reading import read_score

SHORT = [Stage(players=1, games=512, first_rate=1e-3)]


def ignore(_progress):
    pass


def solo_lessons(weights, trace):
    search, box = new_search(SOLO_PRIORITIES, 1), plain_box(1)
    lessons = np.zeros(MAX_LESSONS_PER_SEAT, LESSON_DTYPE)
    count = play_game(addressof(search), weights.ctypes.data, addressof(box), 0.0, trace, lessons)
    return lessons[:count], read_score(search.rollout, 0).total


def test_with_a_full_trace_every_lesson_aims_at_the_final_score():
    lessons, score = solo_lessons(random_weights(np.random.default_rng(1)), trace=1.0)
    assert len(lessons) >= 30
    aims = lessons["rough"]["own"] + 4 * lessons["targets"][:, OWN]
    assert aims == pytest.approx(score, abs=1e-3)


def test_the_gradient_is_the_slope_of_the_loss():
    weights = random_weights(np.random.default_rng(1))
    lessons, _ = solo_lessons(weights, trace=0.5)
    lessons["lost"] = True  # Leaves only the loss in points.

    def loss_and_gradient():
        blame, gradient = Blame(), zero_weights()
        addresses = addressof(blame), weights.ctypes.data, gradient.ctypes.data
        add_gradients(*addresses, lessons, np.array([10]))
        return (blame.activity.outputs[OWN] - lessons["targets"][10, OWN]) ** 2 / 2, gradient

    gradient = loss_and_gradient()[1]
    layers = (Network.first, Network.first_bias, Network.second, Network.second_bias, Network.last)
    for layer in layers:
        first = layer.offset // 4
        steepest = first + np.abs(gradient[first : first + layer.size // 4]).argmax()
        losses = []
        for step in (0.002, -0.004):
            weights[steepest] += step
            losses.append(loss_and_gradient()[0])
        weights[steepest] += 0.002
        assert (losses[0] - losses[1]) / 0.004 == pytest.approx(gradient[steepest], rel=0.05)


def test_training_improves_play(tmp_path):
    rounds = []
    train([Stage(players=2, games=3072, first_rate=1e-3)], tmp_path, 2, rounds.append)
    first, last = rounds[1].scores, rounds[-1].scores + rounds[-2].scores
    assert np.mean(last) > np.mean(first) + 1


def test_any_number_of_threads_gives_the_same_weights(tmp_path):
    for threads in (1, 3):
        train(SHORT, tmp_path / str(threads), threads, ignore)
    one, three = (load_weights(weights_path(tmp_path / name, 1)) for name in "13")
    assert one.any()
    assert np.array_equal(one, three)


def test_a_stopped_run_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "_SECONDS_PER_CHECKPOINT", -1)

    def stop_late(progress):
        if progress.games == 512:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(SHORT, tmp_path, 1, stop_late)
    rounds = []
    train(SHORT, tmp_path, 1, rounds.append)
    assert [progress.games for progress in rounds] == [256, 512]


def test_the_command_writes_a_network_for_each_number_of_seats(tmp_path):
    arguments = ["train", "--folder", str(tmp_path), "--percent", "0.01", "--lang", "en"]
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    assert "4 seats" in result.output
    assert all(load_weights(weights_path(tmp_path, players)).any() for players in (1, 2, 3, 4))

    (tmp_path / "checkpoint-2.npz").write_bytes(b"PK")
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 1
    assert "checkpoint-2.npz is damaged" in result.output
