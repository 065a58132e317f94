"""The benchmark's loops count what they say. Their speed is for `make bench` to judge."""

import importlib
import random

import pytest

from tests.lab.helpers import ROOT


@pytest.fixture
def speed(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    return importlib.import_module("speed")


def test_compiled_playouts_are_whole_games_as_long_as_those_from_python(speed):
    random.seed(1)
    moves = sum(speed.loops.our_compiled(2) for _ in range(100))
    assert moves == pytest.approx(speed.loops.our_python(200), rel=0.01)
    assert speed.loops.our_pettingzoo(2) == pytest.approx(moves / 100, rel=0.15)


def test_the_peers_are_credited_with_all_their_decisions(speed):
    assert {speed.loops.hearts_python(1) for _ in range(60)} == {52, 64}
    assert speed.loops.hearts_compiled(10) == 640
    assert 7 <= speed.loops.connect_four_pettingzoo(1) <= 42


def test_the_median_of_the_runs_is_reported_and_judged_never_the_best(speed):
    def runs(target):
        return [speed.ratio("ours", [(ours, 1.0)], target) for ours in (2, 9, 1, 2.5, 1.5)]

    holds, report = speed.summary(runs(3))
    assert not holds
    assert report.startswith("MISSED")
    assert "2.00 times (1.00 to 9.00): 2.00 against 1.00" in report
    assert speed.summary(runs(2))[0]
