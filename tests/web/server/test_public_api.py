"""The JSON routes, as a plain client uses them."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from burgundy.game.edition.edition import Edition
from burgundy.game.game import Game
from burgundy.web.api import models
from tests.web.helpers import Player, another_visitor, create_table, eventually

WITH_OPEN_SEAT = {"seats": [{"name": "Red"}, {"open": True}]}


def test_a_new_table_gives_each_person_a_token_and_a_link(client):
    answer = client.post("/api/tables", json={"seats": [{"name": "Red"}, {"bot": "easy"}]})
    table = answer.json()
    assert answer.status_code == 201
    assert table["url"] == f"http://localhost/tables/{table['id']}"
    red, bot = table["seats"]
    assert red["url"] == f"{table['url']}#seat={red['token']}"
    assert bot == {"seat": 1, "bot": "easy"}


@pytest.mark.parametrize("others", [[], [{"bot": "random"}]], ids=["solo", "against a bot"])
def test_a_whole_game_is_played_and_every_answer_has_the_documented_shape(client, others):
    red = create_table(client, {"name": "Red"}, *others)[0]
    while not (state := red.get("/wait").json())["over"]:
        documented = models.Table.model_validate(state)
        assert documented.model_dump() == state
        red.play_turn()
    game = Game.from_record(red.get("/record").text)
    assert (game.view(0).to_dict(), game.winners) == (state["view"], state["winners"])


def test_a_seed_is_text_and_every_seat_is_told_of_it(client):
    seed = 2**64 - 1
    red, blue = create_table(client, seed=str(seed))
    assert red.look()["view"] == Game(2, seed).view(0).to_dict()
    assert blue.look()["chosen_seed"]


def test_a_table_takes_a_difficulty_options_or_an_edition(client):
    (gentle,) = create_table(client, {}, difficulty="gentle")
    assert gentle.look()["view"]["options"]["head_starts"]
    edition = Edition.standard().to_toml().replace("standard-1", "my box")
    red, _ = create_table(client, options={"head_starts": [{}, {"points": 5}]}, edition=edition)
    view = red.look()["view"]
    assert (view["edition"], view["players"][1]["points"]) == ("my box", 5)


def test_a_cookie_opens_no_seat(client):
    red, _ = create_table(client)
    state = Player(client, red.id).look()
    assert (state["seat"], state["legal_moves"]) == (None, [])
    assert [player["hand"] for player in state["view"]["players"]] == [None, None]


def test_each_refusal_has_its_status_code_and_sentence(client):
    red, blue = create_table(client)
    stranger, _ = create_table(client)
    legal = red.look()["legal_moves"][0]
    attempts = [
        (Player(client, red.id), legal, 0, 401, "token_needed"),
        (Player(client, red.id, stranger.token), legal, 0, 401, "wrong_token"),
        (blue, legal, 0, 403, "out_of_turn"),
        (Player(client, "x" * 16, red.token), legal, 0, 404, "no_table"),
        (red, legal, 5, 409, "stale_version"),
        (red, legal, 10**30, 409, "stale_version"),
        (red, "fly", 0, 422, "malformed_move"),
        (red, legal, "0", 422, "bad_field"),
    ]
    for player, notation, version, status, code in attempts:
        answer = player.post("/moves", move=notation, version=version)
        assert (answer.status_code, answer.json()["code"]) == (status, code)
        assert models.Error.model_validate(answer.json()).message
    assert red.post("/moves", move="end", version=0).status_code == 422
    assert red.look()["version"] == 0


def test_a_refusal_speaks_the_callers_language(client):
    answer = client.get("/api/tables/nothing", headers={"Accept-Language": "zh-TW"})
    assert "找不到" in answer.json()["message"]


def test_undo_gives_the_same_answers(client):
    red, blue = create_table(client)
    before = red.look()
    assert red.post("/undo", version=0).status_code == 422
    assert red.play()["can_undo"]
    assert blue.post("/undo", version=1).status_code == 403
    assert red.post("/undo", version=0).status_code == 409
    assert red.post("/undo", version=1).json() == {**before, "version": 2}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "bad_field"),
        ([], "bad_field"),
        ({"seats": []}, "seat_count"),
        ({"seats": [{}] * 5}, "seat_count"),
        ({"seats": [{"nme": "Red"}]}, "bad_field"),
        ({"seats": [{"bot": "mybot.py:MyBot"}]}, "bot_not_offered"),
        ({"seats": [{"bot": ""}]}, "bot_not_offered"),
        ({"seats": [{"bot": "easy", "open": True}]}, "seat_open_and_bot"),
        ({"seats": [{"name": "龍" * 40}]}, "name_too_long"),
        ({"seats": [{"name": "\x1b[31m"}]}, "name_bad_character"),
        ({"seats": [{"name": "a\0b"}]}, "name_bad_character"),
        ({"seats": [{"name": "\ud83d"}]}, "name_bad_character"),
        ({"seats": [{}], "seed": 7}, "bad_field"),
        ({"seats": [{}], "seed": "-1"}, "seed_malformed"),
        ({"seats": [{}], "seed": str(2**64)}, "seed_malformed"),
        ({"seats": [{}], "difficulty": "nice"}, "difficulty_not_offered"),
        ({"seats": [{}], "options": {"aaron_piles": [1]}}, "option_malformed"),
        ({"seats": [{}], "edition": "[["}, "edition_syntax"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_bad_table_is_refused_with_its_cause(client, body, code):
    answer = client.post("/api/tables", content=json.dumps(body))
    assert (answer.status_code, answer.json()["code"]) == (422, code)


@pytest.mark.parametrize("name", ["<b>x</b>", "{0}", "[red]", "%s", "🐑", "'; --", '"\\'])
def test_markup_in_a_name_stays_text(client, name):
    (red,) = create_table(client, {"name": name})
    assert red.post("/resign").json()["seats"][0]["name"] == name
    assert Game.from_record(red.get("/record").text).to_record() == red.get("/record").text


def test_an_invitation_gives_one_token_to_one_caller(client):
    table = client.post("/api/tables", json=WITH_OPEN_SEAT).json()
    guest = Player(another_visitor(client), table["id"])
    assert guest.post("/join", invite="guess", name="Blue").status_code == 403
    joined = guest.post("/join", invite=table["invite"], name="Blue").json()
    assert Player(client, table["id"], joined["token"]).look()["seat"] == 1
    assert guest.post("/join", invite=table["invite"], name="Thief").status_code == 409
    red = Player(client, table["id"], table["seats"][0]["token"])
    assert joined["token"] not in red.get().text
    assert red.look()["seats"][1]["name"] == "Blue"


def test_only_the_creator_gets_the_invitation_again(client):
    table = client.post("/api/tables", json=WITH_OPEN_SEAT).json()
    elsewhere = another_visitor(client)
    by_token = Player(elsewhere, table["id"], table["seats"][0]["token"])
    for creator in (Player(client, table["id"]), by_token):
        assert creator.get("/invite").json()["invite"] == table["invite"]
    assert Player(elsewhere, table["id"]).get("/invite").status_code == 403


def test_waiting_ends_with_ones_turn_and_not_with_anothers_draft(client):
    red, blue = create_table(client)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(blue.get, "/wait", timeout=60)
        eventually(lambda: client.app.state.watched_tables.presence.at(red.id).seats == {1})
        red.play_turn()
        assert waiting.result().json() == blue.look()
    assert red.get("/wait", timeout=0.01).json()["legal_moves"] == []
    assert red.get("/wait", version=2).json()["version"] == 3
    assert red.get("/wait", timeout=1e9).status_code == 422


def test_tokens_follow_their_seats_to_a_rematch(client):
    red, blue = create_table(client)
    assert red.post("/resign").json()["winners"] == [1]
    sequel = red.post("/rematch").json()["id"]
    assert blue.look()["rematch_id"] == sequel
    assert Player(client, sequel, blue.token).look()["seat"] == 0


def test_the_openapi_document_has_the_public_routes_only_and_all_are_typed(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert all(path.startswith("/api/") or path == "/healthz" for path in paths)
    assert "/api/tables/{id}/moves" in paths
    for operations in paths.values():
        for operation in operations.values():
            assert operation["description"]
            for answer in operation["responses"].values():
                (content,) = answer["content"].values()
                assert content["schema"]
    assert "HTTPValidationError" not in str(paths)


def test_the_docs_page_shows_every_route_and_needs_no_other_host(client):
    page = client.get("/docs").text
    for path in client.get("/openapi.json").json()["paths"]:
        assert path in page
    for address in re.findall(r'(?:src|href)="([^"#?]+)', page):
        assert address.startswith("/")
    assert client.get("/healthz").json() == {"status": "ok"}
