"""The networks' files, and what they say of known positions.

After training, store the new evaluations with `python -m tests.ai.test_networks`.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from burgundy import BurgundyError, Game, make_bot
from burgundy.ai import weights
from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.weights import SEAT_COUNTS, SHIPPED_FOLDER, check_networks, weights_for
from burgundy.words import Words
from tests.ai.helpers import play_out
from tests.engine.helpers import random_game

STORED = Path(__file__).with_name("evaluations.json")


def evaluations(players):
    """The best line's own score, rivals' score and chance, through a game that no bot played."""
    whole = random_game(players, seed=5)
    games = [whole.rewound(len(whole.moves) * part // 6) for part in range(6)]
    outlooks = [TurnAnalysis(game.view(game.to_move), 1).lines(1)[0].outlook for game in games]
    return [[round(figure, 3) for figure in (each.own, each.rivals, each.win)] for each in outlooks]


@pytest.mark.parametrize("players", SEAT_COUNTS)
def test_the_networks_give_their_stored_evaluations(players):
    assert evaluations(players) == json.loads(STORED.read_text())[str(players)]


@pytest.fixture
def own_networks(tmp_path, monkeypatch):
    """A copy of the shipped folder, in its place."""
    folder = shutil.copytree(SHIPPED_FOLDER, tmp_path / "shipped")
    monkeypatch.setattr(weights, "SHIPPED_FOLDER", folder)
    monkeypatch.setattr(weights, "installed_folder", lambda: tmp_path / "installed")
    weights_for.cache_clear()
    yield folder
    weights_for.cache_clear()


@pytest.mark.parametrize("spoil", [np.zeros_like, np.random.default_rng(1).permutation])
def test_spoilt_weights_show_in_the_evaluations_and_in_play(own_networks, spoil):
    path = own_networks / "seats-1.npz"
    weights.save_weights(path, spoil(weights.load_weights(path)))
    assert evaluations(1) != json.loads(STORED.read_text())["1"]
    games = [play_out(Game(1, seed), [make_bot("level-9", 1)]) for seed in range(20)]
    assert sum(game.scores()[0].total for game in games) < 20 * 29


@pytest.mark.parametrize("kept", [0, 10, 300_000, None])
def test_a_network_that_is_cut_short_or_missing_is_named(own_networks, kept):
    path = own_networks / "seats-3.npz"
    content = path.read_bytes()
    path.unlink()
    if kept is not None:
        path.write_bytes(content[:kept])
    for use in (check_networks, lambda: make_bot("hard").choose(Game(3, 1).view(0))):
        with pytest.raises(BurgundyError, match=r"seats-3\.npz is damaged") as refusal:
            use()
        assert str(path) in Words("zh-TW").error(refusal.value)


def test_a_network_for_other_features_is_refused_with_the_way_back(own_networks):
    installed = weights.installed_folder()
    installed.mkdir()
    np.savez(installed / "seats-2.npz", weights=weights_for(1), layout="another")
    with pytest.raises(BurgundyError, match=r"seats-2\.npz.*another release.*--uninstall"):
        check_networks()
    assert weights.uninstall_networks()
    check_networks()


def test_no_network_is_installed_if_one_is_damaged(own_networks):
    (own_networks / "seats-4.npz").write_bytes(b"PK")
    with pytest.raises(BurgundyError, match="seats-4"):
        weights.install_networks(own_networks)
    assert not weights.installed_folder().exists()


def test_each_network_is_under_one_and_a_half_megabytes():
    sizes = [file.stat().st_size for file in SHIPPED_FOLDER.iterdir()]
    assert len(sizes) == len(SEAT_COUNTS)
    assert max(sizes) < 1_500_000


if __name__ == "__main__":
    rows = (f'"{players}": {json.dumps(evaluations(players))}' for players in SEAT_COUNTS)
    STORED.write_text("{\n" + ",\n".join(rows) + "\n}\n")
