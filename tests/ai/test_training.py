from ctypes import addressof

import numpy as np
import pytest
from typer.testing import CliRunner

from burgundy.ai import weights
from burgundy.ai.bots.priorities import prepare
from burgundy.ai.kernels.examples import EXAMPLE_DTYPE, MOST_ALTERNATIVES
from burgundy.ai.kernels.learning import Backpropagation, add_gradients
from burgundy.ai.kernels.network import NARROW, OWN, POINTS_PER_UNIT, WIN
from burgundy.ai.kernels.self_play import MAX_EXAMPLES_PER_SEAT, SelfPlay, play_game
from burgundy.ai.training import course
from burgundy.ai.training.calibration import calibrated, fit
from burgundy.ai.training.course import Stage, train
from burgundy.ai.training.floats import layer_of, to_floats, to_weights, zero_floats
from burgundy.ai.training.variety import plain_box
from burgundy.ai.weights import load_weights, weights_for, weights_path
from burgundy.cli.app import app

SHORT = [Stage(players=1, games=512, first_rate=1e-3)]


def ignore(_progress):
    pass


def solo_examples(seed=1, weak_turns=0, lines=1):
    self_play = SelfPlay(trace=0.5)
    self_play.weak_turns[0] = weak_turns
    prepare(self_play.search, 1, seed)
    prepare(self_play.ahead.search, 1, seed)
    self_play.search.lines_wanted = lines
    examples = np.zeros(MAX_EXAMPLES_PER_SEAT, EXAMPLE_DTYPE)
    box = plain_box(1, "printed", rounds=5)
    addresses = addressof(self_play), weights_for(1).ctypes.data, addressof(box)
    return examples[: play_game(*addresses, examples)]


def passed_back(floats, examples, index):
    room, gradient = Backpropagation(), zero_floats()
    addresses = addressof(room), floats.ctypes.data, gradient.ctypes.data
    example = examples[index : index + 1]
    add_gradients(*addresses, example["played"].copy(), example["comparison"].copy())
    return room, gradient


def output_and_gradient(floats, examples, index):
    room, gradient = passed_back(floats, examples, index)
    return room.played.outputs[OWN], gradient


def points_aimed_at(samples):
    return samples["rough"]["own"] + POINTS_PER_UNIT * samples["targets"][:, OWN]


def test_the_targets_leave_out_what_weak_play_cost():
    games = [solo_examples(seed, weak_turns=30) for seed in range(30)]
    aims = [points_aimed_at(examples["played"]) for examples in games]
    assert np.mean([aim[0] for aim in aims]) > 33
    assert np.mean([aim[-1] for aim in aims]) < 22


def test_the_network_in_floats_agrees_with_that_in_whole_numbers():
    floats, examples = to_floats(weights_for(1)), solo_examples()
    assert np.array_equal(to_weights(floats), weights_for(1))
    for index, example in enumerate(examples):
        points = POINTS_PER_UNIT * output_and_gradient(floats, examples, index)[0]
        assert example["played"]["rough"]["own"] + points == pytest.approx(
            example["reached"]["own"], abs=0.05
        )


def test_the_gradient_is_the_slope_of_the_loss():
    floats, examples = to_floats(weights_for(1)), solo_examples()
    played = examples["played"]
    played["lost"] = True  # Leaves only the loss in points.
    played["targets"][10, OWN] += 1

    def loss():
        return (output_and_gradient(floats, examples, 10)[0] - played["targets"][10, OWN]) ** 2 / 2

    gradient = output_and_gradient(floats, examples, 10)[1]
    for name in ("first", "first_bias", "second", "second_bias", "last"):
        layer, slopes = layer_of(floats, name), layer_of(gradient, name)
        steepest = np.abs(slopes).argmax()
        losses = []
        for step in (0.002, -0.004):
            layer[steepest] += step
            losses.append(loss())
        layer[steepest] += 0.002
        assert (losses[0] - losses[1]) / 0.004 == pytest.approx(slopes[steepest], rel=0.05)


def test_of_a_turns_best_lines_only_the_differences_are_learnt():
    floats, examples = to_floats(weights_for(1)), solo_examples(lines=MOST_ALTERNATIVES)
    index = list(examples["comparison"]["count"]).index(MOST_ALTERNATIVES)
    targets = examples["comparison"]["alternatives"]["targets"][index]
    before = output_and_gradient(floats, examples, index)[1]
    targets[:, OWN] += 1
    assert np.allclose(output_and_gradient(floats, examples, index)[1], before, atol=1e-4)
    targets[0, OWN] += 1
    assert not np.allclose(output_and_gradient(floats, examples, index)[1], before, atol=0.1)


def test_a_sure_loss_is_driven_no_further_by_another_lines_luck():
    floats, examples = to_floats(weights_for(1)), solo_examples(lines=MOST_ALTERNATIVES)
    layer_of(floats, "last_bias")[WIN] = -30
    index = list(examples["comparison"]["count"]).index(MOST_ALTERNATIVES)
    examples["comparison"]["alternatives"]["targets"][index, :, WIN] = [0.3, 0, 0, 0]
    lucky, *others = (
        each.errors[WIN] for each in passed_back(floats, examples, index)[0].alternatives
    )
    assert lucky < -0.3
    assert others == pytest.approx([0, 0, 0], abs=1e-3)


def test_the_line_that_is_ranked_first_leads_to_more_than_the_last():
    games = [solo_examples(seed, lines=MOST_ALTERNATIVES) for seed in range(20)]
    comparisons = np.concatenate(games)["comparison"]
    compared = comparisons[comparisons["count"] == MOST_ALTERNATIVES]["alternatives"]
    assert len(compared) > len(comparisons) / 2
    assert np.mean(points_aimed_at(compared[:, 0]) - points_aimed_at(compared[:, -1])) > 0.3
    assert not solo_examples()["comparison"]["count"].any()


def test_a_fit_finds_how_far_chances_are_from_results():
    chance = np.random.default_rng(1)
    log_odds = chance.normal(0, 1.5, 200_000)
    results = chance.random(len(log_odds)) < 1 / (1 + np.exp(-1.3 * log_odds + 0.2))
    said = 1 / (1 + np.exp(-log_odds))
    assert fit(said, results) == pytest.approx([1.3, -0.2], abs=0.03)
    assert fit(said[:30], results[:30]) == pytest.approx([1, 0], abs=0.02)


@pytest.mark.long
def test_calibrating_gives_a_timid_network_its_chances_back_and_leaves_its_points():
    sound = to_floats(weights_for(2))
    timid = sound.copy()
    layer_of(timid, "last").reshape(-1, NARROW)[WIN] /= 2
    layer_of(timid, "last_bias")[WIN] /= 2
    mended = calibrated(timid, 2, 1500)
    before, after = (layer_of(each, "last").reshape(-1, NARROW) for each in (sound, mended))
    assert np.linalg.norm(after[WIN]) / np.linalg.norm(before[WIN]) == pytest.approx(1, abs=0.3)
    assert np.array_equal(after[OWN], before[OWN])


@pytest.mark.long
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


@pytest.mark.long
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


@pytest.mark.long
def test_installing_leaves_the_shipped_networks_and_can_be_taken_back(tmp_path, monkeypatch):
    monkeypatch.setattr(weights, "installed_folder", lambda: tmp_path / "installed")
    shipped = {path: path.read_bytes() for path in weights.SHIPPED_FOLDER.iterdir()}
    before = weights_for(2)
    arguments = ["train", "--folder", str(tmp_path), "--percent", "0.01", "--refine", "--install"]
    try:
        result = CliRunner().invoke(app, [*arguments, "--lang", "en"])
        assert "--uninstall" in result.output
        # A fresh network's weights would differ by as much as these are large.
        assert 0 < np.abs(weights_for(2) - before).mean() < np.abs(before).mean() / 5
        assert all(path.read_bytes() == content for path, content in shipped.items())
        result = CliRunner().invoke(app, ["train", "--uninstall", "--lang", "en"])
        assert "shipped networks again" in result.output
        assert np.array_equal(weights_for(2), before)
    finally:
        weights_for.cache_clear()
