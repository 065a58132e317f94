"""The review, as the page receives it."""

import json
import re

import pytest

from burgundy import Game
from burgundy.ai import coach
from burgundy.web.pages import review_jobs
from tests.web.helpers import open_app
from tests.web.pages_helpers import give_up, imported, opening_of, start


@pytest.fixture
def client(tmp_path):
    with open_app(tmp_path) as opened:
        yield opened


def reviewed(client, table_id, query=""):
    answer = client.post(f"/web/tables/{table_id}/review?{query}")
    return [json.loads(line) for line in answer.text.splitlines()]


def test_a_review_shows_the_coachs_costliest_turns_and_shares_that_add_up(client):
    game = opening_of(Game(2, seed=7), turns=8)
    expected = coach.review(game, 1)
    review = reviewed(client, imported(client, game.to_record()), "seat=1")[-1]

    offered = [int(count) for count in re.findall(r'data-play-from="(\d+)"', review["html"])]
    assert offered == [mistake.move_count for mistake in expected.mistakes] != []
    assert review["chart"]["chances"] == [round(100 * chance) for _, chance in expected.chances]
    start_chance, skill, luck, result = (
        int(share.replace("−", "-")) for share in re.findall(r"<b>(.*?)%</b>", review["html"])
    )
    assert start_chance + skill + luck == result


def test_a_solo_review_tells_of_the_ais_game_which_can_be_watched(client):
    table_id = start(client, seed="7", difficulty="printed")
    give_up(client, table_id)
    ai = coach.ai_result(Game(1, seed=7))
    assert f"{ai.score} 比 {ai.aaron_score}" in reviewed(client, table_id, "lang=zh-TW")[-1]["html"]
    watched = client.post(f"/web/tables/{table_id}/ai-game").json()["id"]
    assert Game.from_record(client.get(f"/api/tables/{watched}/record").text).moves == ai.game.moves


def test_progress_is_told_a_failure_is_retried_and_a_success_is_kept(client, monkeypatch):
    calls = []

    def stumbling_review(game, seat):
        calls.append(seat)
        if len(calls) == 1:
            raise RuntimeError("the coach stumbles")
        yield 1, 4
        return coach.review(game, seat)

    monkeypatch.setattr(review_jobs, "review_in_steps", stumbling_review)
    table_id = start(client, {}, {"bot": "random"})
    give_up(client, table_id)
    assert "could not finish" in reviewed(client, table_id)[-1]["problem"]
    *progress, review = reviewed(client, table_id)
    assert {"progress": 0.25} in progress
    assert reviewed(client, table_id) == [review]
    assert len(calls) == 2


@pytest.mark.parametrize("route", ["review", "ai-game"])
def test_a_game_in_play_is_not_coached(client, route):
    assert client.post(f"/web/tables/{start(client)}/{route}").status_code == 409
