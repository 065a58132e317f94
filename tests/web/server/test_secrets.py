"""What must never leave the server."""

import logging
import re

import pytest

from burgundy.web.site import Site
from tests.web.helpers import Player, another_visitor, create_table, open_app, open_socket

SEED = "12345678901234567890"


def everything_told(client, player):
    """Each answer about a table for one visitor and one token."""
    with open_socket(client, player.id) as socket:
        pushed = socket.receive_text()
    answers = [
        player.get(),
        player.get("/record"),
        player.post("/moves", move="play castle1", version=-1),
        client.get(f"/web/tables/{player.id}"),
        client.get(f"/tables/{player.id}"),
        client.get(f"/tables/{player.id}/replay"),
        client.post(f"/web/tables/{player.id}/moves", json={"move": "good 1", "version": 4}),
    ]
    texts = [pushed, *(answer.text for answer in answers)]
    return [re.sub(r'"revision":\d+', "", text) for text in texts]


@pytest.mark.parametrize("seat", [1, None], ids=["a seat", "a spectator"])
def test_other_unseen_cards_change_no_answer(client, seat):
    red, blue = create_table(client)
    red.play_turn()
    viewer = another_visitor(client)
    player = Player(viewer, red.id, blue.token if seat else None)
    if seat:
        viewer.post(f"/web/tables/{red.id}/claim", json={"token": blue.token})
    else:
        viewer.get("/")
    before, red_hand = everything_told(viewer, player), red.look()["view"]["players"][0]["hand"]

    store = client.app.state.service.store
    table = store.load(red.id)
    other_deal = next(
        sample
        for sample in map(table.match.game.view(seat).sample, range(10))
        if list(sample.view(0).me.hand) != red_hand
    )
    # The table's own game takes on the other deal, under the same id and history.
    table.match.game._state, table.match.game._address = other_deal._state, other_deal._address
    store.save(table, table)  # A new revision is worded afresh.

    assert red.look()["view"]["players"][0]["hand"] != red_hand
    assert everything_told(viewer, player) == before


def test_no_answer_holds_the_seed_before_the_end(client):
    red, _ = create_table(client, seed=SEED)
    red.play_turn()
    told = [*everything_told(client, red), client.get("/").text]
    assert not any(SEED in text for text in told)
    red.post("/resign")
    assert SEED in red.get("/record").text


def test_tokens_and_cookies_are_neither_stored_nor_logged(tmp_path, caplog):
    caplog.set_level(logging.INFO, "burgundy")
    with open_app(tmp_path, Site(log_requests=True)) as client:
        red, blue = create_table(client)
        red.play_turn()
        client.post(f"/web/tables/{red.id}/claim", json={"token": blue.token})
        client.get(f"/tables/{red.token}?token={red.token}")
        link = client.post("/web/private-link").json()["url"]
        secrets = [red.token, blue.token, link.partition("=")[2], *client.cookies.values()]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))
    assert red.id.encode() in stored
    assert f"POST /api/tables/{red.id[:4]}.../moves 200" in caplog.text
    assert red.id not in caplog.text
    for secret in secrets:
        assert re.fullmatch(r"[\w-]{32}", secret)
        assert secret.encode() not in stored
        assert secret not in caplog.text


def test_a_link_preview_takes_no_seat(client):
    table = client.post("/api/tables", json={"seats": [{}, {"open": True}]}).json()
    preview = another_visitor(client)
    preview.get(table["invite_url"])
    for prefix in ("/api", "/web"):
        path = f"{prefix}/tables/{table['id']}/join"
        assert preview.get(path, params={"invite": table["invite"]}).status_code == 405
    assert Player(client, table["id"]).look()["seats"][1]["open"]


def test_a_visitor_sees_only_their_own_games(client):
    (red,) = create_table(client, {"name": "Red"})
    assert red.id in client.get("/").text
    assert red.id not in another_visitor(client).get("/").text


def test_a_fault_tells_the_caller_nothing_of_its_cause(client, monkeypatch):
    def fail(*_arguments):
        raise RuntimeError("the next card is ship4")

    (red,) = create_table(client, {})
    monkeypatch.setattr("burgundy.tables.live.playing.look", fail)
    red.client = another_visitor(client, raise_server_exceptions=False)
    answer = red.get()
    assert (answer.status_code, answer.json()["code"]) == (500, "server_fault")
    assert "ship4" not in answer.text
    assert "content-security-policy" in answer.headers
