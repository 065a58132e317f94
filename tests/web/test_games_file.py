"""My games as a file."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from burgundy.tables.storage.reviews import keep_review

from tests.web.helpers import another_visitor, open_app, plain_move
from tests.web.pages_helpers import finish

ROUTE = "/web/games-file"
SAMPLE = Path(__file__).with_name("samples") / "games-file-1.txt"


@pytest.fixture(scope="module")
def other_server(tmp_path_factory):
    with open_app(tmp_path_factory.mktemp("other")) as first_visitor:
        yield first_visitor


@pytest.fixture
def elsewhere(other_server):
    return another_visitor(other_server)


def start(client, *seats):
    return client.post("/web/new-game", json={"seats": seats or [{"name": "小明"}]}).json()["id"]


def play_turn(client, table_id, choose=plain_move):
    move = None
    while move != "end":
        table = client.app.state.service.store.load(table_id)
        move = choose(table.match.game.legal_moves())
        tap = {"move": move, "version": table.version}
        assert client.post(f"/web/tables/{table_id}/moves", json=tap).is_success


def saved(client):
    return client.get(ROUTE).json()["file"]


def by_name(client):
    """The file, with its players' names for their ids, which differ from device to device."""
    file = saved(client)
    text = json.dumps({**file, "merged_players": None})
    for player in file["players"]:
        text = text.replace(player["id"], str(player["name"]))
    return json.loads(text)


def merge(client, file):
    answer = client.post(ROUTE, content=json.dumps(file))
    assert answer.is_success, answer.text
    return answer.json()["added"], answer.json()["known"]


def playing(client):
    return re.findall('data-game="(.*?)"', client.get("/games?over=false").text)


def today():
    return {"day": datetime.now(UTC).date().isoformat()}


def one_of_each(client):
    finished = start(client)
    finish(client, finished)
    keep_review(client.app.state.service.database, finished, 0, 6, 2.5, {"silver": 1.5})
    client.post(f"/web/tables/{finished}/try-again")
    play_turn(client, start(client))
    family = start(client, {"name": "媽媽"}, {"name": "Amy"}, {"bot": "random"})
    client.post(f"/web/tables/{family}/resign")
    finish(client, client.post("/web/daily", json=today()).json()["id"])
    client.post("/web/tutorial")
    client.post("/web/import", content="players 1\nseed 7\nplay castle2")


def test_all_games_and_settings_go_there_and_back_and_nothing_is_added_twice(client, elsewhere):
    one_of_each(client)
    file = saved(client)
    review = {"seat": 0, "turns": 6, "points_lost": 2.5, "habits": {"silver": 1.5}}
    assert file["games"][0]["reviews"] == [review]
    assert (merge(elsewhere, file), merge(elsewhere, file)) == ((7, 0), (0, 7))
    assert by_name(elsewhere) == by_name(client)
    assert merge(client, saved(elsewhere)) == (0, 7)
    assert (
        elsewhere.get("/web/daily", params=today()).json()
        == client.get("/web/daily", params=today()).json()
    )
    play_turn(elsewhere, playing(elsewhere)[0])


def test_a_file_of_format_1_stays_readable(client):
    file = json.loads(SAMPLE.read_bytes())
    assert merge(client, file) == (8, 0)
    again = saved(client)
    for game in again["games"]:
        del game["players"], game["errand"]
    for game in again["pad_games"]:
        for column in game["players"]:
            del column["player_id"]
    assert all(again[part] == file[part] for part in ("games", "pad_games"))
    assert "小明" in client.get("/history").text


def test_a_game_catches_up_and_never_goes_back(client, elsewhere):
    table_id = start(client)
    at_first = saved(client)
    merge(elsewhere, at_first)
    play_turn(client, table_id)
    assert merge(elsewhere, saved(client)) == (1, 0)
    assert merge(elsewhere, at_first) == (0, 1)
    client.post(f"/web/tables/{table_id}/resign")
    merge(elsewhere, saved(client))
    assert (by_name(elsewhere), playing(elsewhere)) == (by_name(client), [])


def test_a_game_that_went_two_ways_is_kept_twice_but_not_three_times(client, elsewhere):
    table_id = start(client)
    merge(elsewhere, saved(client))
    play_turn(client, table_id)
    play_turn(
        elsewhere,
        playing(elsewhere)[0],
        lambda moves: (
            "end"
            if "end" in moves
            else min(moves, key=lambda move: not move.startswith(("take", "play")))
        ),
    )
    assert [merge(client, saved(elsewhere)) for _ in range(2)] == [(1, 0), (0, 1)]
    assert merge(elsewhere, saved(client)) == (1, 1)


def test_a_file_holds_nobody_elses_secrets(client, running):
    table_id = start(client, {"name": "Ann"}, {"open": True})
    invite = client.get(f"/web/tables/{table_id}/invite").json()["invite"]
    guest = another_visitor(running)
    guest.post(f"/web/tables/{table_id}/join", json={"invite": invite, "name": "Ben"})
    for each in (client, guest):
        answer = each.get(ROUTE).json()
        assert (answer["file"]["games"], answer["left_out"]) == ([], 1)
    client.post(f"/web/tables/{table_id}/resign")
    table = running.app.state.service.store.load(table_id)
    secrets = [
        table_id,
        invite,
        *(part for owner in table.owners for part in (owner.visitor_id, owner.token_hash)),
    ]
    text = guest.get(ROUTE).text
    assert [secret for secret in secrets if secret in text] == []
    third = another_visitor(running)
    merge(third, saved(guest))
    assert saved(third)["games"][0]["seats"] == ["other", "me"]
    assert len(saved(client)["games"]) == 1


def test_a_deleted_daily_try_is_still_a_try_after_a_move(client, elsewhere):
    table_id = client.post("/web/daily", json=today()).json()["id"]
    client.post(f"/web/tables/{table_id}/remove")
    merge(elsewhere, saved(client))
    elsewhere.post("/web/daily", json=today())
    assert [game["kind"] for game in saved(elsewhere)["games"]] == ["practice"]


def test_my_own_settings_win(client):
    client.post("/web/settings", json={"name": "Mine"})
    merge(client, json.loads(SAMPLE.read_bytes()))
    assert [client.get("/web/settings").json()[key] for key in ("name", "difficulty")] == [
        "Mine",
        "gentle",
    ]


def with_last_game(**changes):
    def spoil(text):
        file = json.loads(text)
        file["games"] *= 5
        file["games"][-1] = {**file["games"][-1], **changes}
        return json.dumps(file)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda text: text[:-9], "games_file_cut"),
        (lambda text: "players 1\nseed 7", "games_file_foreign"),
        (lambda text: "[]", "games_file_foreign"),
        (
            lambda text: text.replace('"burgundy_games": 1', '"burgundy_games": 3'),
            "games_file_newer",
        ),
        (lambda text: text.replace('"小明"', r'"\ud800"', 1), "settings_malformed"),
        (with_last_game(kind="other"), "games_file_damaged"),
        (with_last_game(created_at=1e99), "games_file_damaged"),
        (with_last_game(players=["?"]), "games_file_damaged"),
        (with_last_game(players=[None, None]), "games_file_bad_game"),
        (with_last_game(seats=["me", "me"]), "games_file_bad_game"),
        (with_last_game(record="players 1\nseed 7\nend"), "games_file_bad_game"),
    ],
)
def test_a_bad_file_changes_nothing(client, spoil, code):
    client.get("/")
    before = saved(client)
    answer = client.post(ROUTE + "?lang=zh-TW", content=spoil(SAMPLE.read_text("utf-8")).encode())
    assert (answer.status_code, answer.json()["code"]) == (422, code)
    assert re.search("[\u4e00-\u9fff]", answer.json()["message"])
    assert saved(client) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_again_is_read(client, encoding):
    content = SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert client.post(ROUTE, content=content).json()["added"] == 8


def test_a_file_may_be_larger_than_other_requests(client):
    content = SAMPLE.read_bytes().ljust(2**20)
    assert client.post(ROUTE, content=content).json()["added"] == 8
    assert client.post(ROUTE, content=content.ljust(2**24 + 1)).status_code == 413
    assert client.post(ROUTE, content=b"[" * 2**20).json()["code"] == "games_file_foreign"
