"""A few rounds of the `kill -9` trial. benchmarks/hosting/kills.py runs a hundred."""

import pytest

from benchmarks.hosting.kills import kill_repeatedly


@pytest.mark.long
def test_every_answered_move_survives_a_kill_exactly_once(database_url, tmp_path):
    kills, workers = (3, 1) if database_url.startswith("sqlite") else (2, 2)
    counts = kill_repeatedly(database_url, tmp_path / "server.log", kills, workers, bot="random")
    assert counts["kills"] == kills
    assert counts["answered moves"] > kills
