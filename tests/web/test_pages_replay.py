"""Importing records and stepping through them."""

import json
import re

import pytest

from burgundy import Game
from tests.web.helpers import open_app
from tests.web.pages_helpers import give_up, imported, play_out, start


@pytest.fixture
def client(tmp_path):
    with open_app(tmp_path) as opened:
        yield opened


def plan_of(page):
    return json.loads(re.search(r'id="plan">(.*?)</script>', page)[1])


@pytest.mark.parametrize("players", [1, 4])
def test_a_replay_links_to_every_move_and_charts_its_scores(client, players):
    game = play_out(Game(players, seed=7))
    page = client.get(f"/tables/{imported(client, game.to_record())}/replay").text
    linked = [int(number) for number in re.findall(r'href="#move=(\d+)"', page)]
    assert linked == list(range(1, len(game.moves) + 1))
    scores = plan_of(page)["scores"]
    assert len(scores) == len(game.moves) + 1
    assert len(scores[0]) == max(players, 2)
    assert scores[-1][:players] == [score.total for score in game.scores()]


def test_a_position_is_the_game_at_that_move_as_one_seat_saw_it(client):
    game = play_out(Game(2, seed=7))
    positions = f"/web/tables/{imported(client, game.to_record())}/positions"
    view = game.rewound(game.moves.index("end") + 1).view(1)
    table = client.get(f"{positions}/{game.moves.index('end') + 1}?seat=1").json()
    assert table["display"] == [list(row) for row in view.display]
    assert sorted(table["players"][1]["hand"]) == sorted(view.me.hand)
    for beyond in (f"{len(game.moves) + 1}", "-1", "0?seat=2", "0?seat=-1"):
        assert client.get(f"{positions}/{beyond}").status_code == 422


@pytest.mark.parametrize(
    "path", ["/tables/{}/replay", "/tables/{}/review", "/web/tables/{}/positions/0"]
)
def test_a_game_in_play_keeps_its_secrets(client, path):
    table_id = start(client)
    assert client.get(path.format(table_id)).status_code == 409
    give_up(client, table_id)
    assert client.get(path.format(table_id)).status_code == 200


def test_the_last_position_knows_of_a_resignation(client):
    table_id = start(client, {"name": "Mei", "head_start": {"points": 9}}, {"bot": "random"})
    give_up(client, table_id)
    assert client.get(f"/web/tables/{table_id}/positions/0").json()["result"]["winners"] == [1]


def test_a_faulty_file_gets_its_line_its_cause_and_its_text_back(client):
    lines = ["# 小明的對局", *play_out(Game(1, seed=7)).to_record().split("\n")]
    faulty = next(index for index, line in enumerate(lines) if "play " in line and line[0] != "#")
    lines[faulty] = lines[faulty].replace("play", "dance")
    answer = client.post("/web/import?lang=zh-TW", content="\r\n".join(lines).encode("utf-16"))
    refusal = answer.json()
    assert answer.status_code == 422
    assert refusal["message"].startswith(f"第 {faulty + 1} 行")
    assert refusal["text"].split("\n") == lines


@pytest.mark.parametrize(
    "content",
    [b"", b"\x89PNG\x00\x00\x00\x00\xff", b"#" * 300_000],
    ids=["empty", "picture", "huge"],
)
def test_what_is_no_record_is_refused(client, content):
    answer = client.post("/web/import", content=content)
    assert answer.status_code == 422
    assert not answer.json().get("text")
