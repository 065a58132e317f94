"""The table page's routes and pushes."""

import asyncio
import json
import socket as network
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from starlette.websockets import WebSocket
from websockets.sync.client import connect

from burgundy.tables.limits import Limits
from tests.web.helpers import (
    PATIENCE,
    another_visitor,
    create_table,
    eventually,
    live_server,
    next_message,
    open_app,
    open_socket,
)


def hands(state):
    return [seat for seat, player in enumerate(state["table"]["players"]) if player.get("hand")]


def in_own_browser(client, player):
    browser = another_visitor(client)
    browser.post(f"/web/tables/{player.id}/claim", json={"token": player.token})
    return browser


def test_each_browser_gets_its_own_seats_view_and_no_draft(client):
    red, blue = create_table(client)
    browser = in_own_browser(client, blue)
    with open_socket(browser, red.id) as socket:
        first = next_message(socket, "state")
        assert (first["seat"], hands(first)) == (1, [1])
        assert next_message(socket, "presence")["seats"] == [1]
        red.play()
        assert socket.receive_json() == {"type": "version", "version": 1, "revision": 2}
        red.play_turn()
        second = next_message(socket, "state")
    assert (second["version"], second["log_from"]) == (3, first["settled_events"])


def test_a_stale_tab_is_refused_and_brought_up_to_date(client):
    (red,) = create_table(client, {})
    body = {"move": red.look()["legal_moves"][0], "version": 0}
    moved, stale = (client.post(f"/web/tables/{red.id}/moves", json=body) for _ in range(2))
    assert (stale.status_code, stale.json()["code"]) == (409, "stale_version")
    assert stale.json()["state"] == moved.json()


def test_a_browser_that_was_away_catches_up_on_connecting(client):
    (red,) = create_table(client, {})
    had = client.get(f"/web/tables/{red.id}").json()["settled_events"]
    red.play_turn()
    with open_socket(client, red.id, f"?log_from={had}") as socket:
        state = next_message(socket, "state")
    assert (state["version"], state["log_from"]) == (3, had)


def test_on_one_device_each_turn_needs_its_own_tap(client):
    red, blue = create_table(client)
    with open_socket(client, red.id) as socket:
        assert hands(next_message(socket, "state", hand_over=0)) == []
        socket.send_json({"type": "show", "seat": 0})
        assert hands(next_message(socket, "state")) == [0]
        red.play_turn()
        assert hands(next_message(socket, "state", hand_over=1)) == []
        blue.play_turn()
        assert hands(next_message(socket, "state", version=6)) == []


def test_a_tap_is_not_kept_for_a_later_turn_even_if_states_were_skipped(client, monkeypatch):
    red, blue = create_table(client)
    with open_socket(client, red.id, "?seat=0") as socket:
        assert hands(next_message(socket, "state")) == [0]
        with monkeypatch.context() as deaf:
            deaf.setattr(client.app.state.service, "audience", None)
            red.play_turn()
            blue.play_turn()
        red.play()
        assert hands(next_message(socket, "state", version=7)) == []


def test_a_spectator_who_joins_gets_a_hand_on_the_same_socket(client):
    table = client.post("/api/tables", json={"seats": [{}, {"open": True}]}).json()
    guest = another_visitor(client)
    guest.get("/")
    with open_socket(guest, table["id"]) as socket:
        assert next_message(socket, "presence")["spectators"] == 1
        guest.post(f"/web/tables/{table['id']}/join", json={"invite": table["invite"]})
        assert hands(next_message(socket, "state")) == [1]
        assert next_message(socket, "presence") == {
            "type": "presence",
            "seats": [1],
            "spectators": 0,
            "idle": None,
        }


def test_an_open_tab_keeps_its_seat_when_its_browser_follows_a_private_link(client):
    (red,) = create_table(client, {})
    secret = another_visitor(client).post("/web/private-link").json()["url"].partition("=")[2]
    with open_socket(client, red.id) as socket:
        next_message(socket, "state")
        assert client.post("/web/private-link/follow", json={"secret": secret}).status_code == 204
        move = {"move": red.look()["legal_moves"][0], "version": 0}
        assert client.post(f"/web/tables/{red.id}/moves", json=move).json()["seat"] == 0
        assert next_message(socket, "state", version=1)["seat"] == 0


def test_everyone_hears_of_the_rematch(client):
    red, blue = create_table(client)
    red.post("/resign")
    with open_socket(in_own_browser(client, blue), red.id) as socket:
        next_message(socket, "state")
        sequel = client.post(f"/web/tables/{red.id}/rematch").json()["id"]
        assert sequel in json.dumps(next_message(socket, "state"))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x" * 5000, "body_too_large"),
        ("[" * 100, "nested_too_deeply"),
        ("{", "body_unreadable"),
        ('{"type": "show", "seat": "0"}', "message_unknown"),
    ],
    ids=["long", "deep", "broken", "unknown"],
)
def test_a_bad_message_closes_the_socket_with_its_cause(client, text, code):
    (red,) = create_table(client, {})
    with open_socket(client, red.id) as socket:
        socket.send_json({"type": "ping"})
        next_message(socket, "pong")
        socket.send_text(text)
        assert next_message(socket, "error")["code"] == code


def test_a_socket_to_no_table_is_told_so(client):
    with open_socket(client, "nothing") as socket:
        assert socket.receive_json()["code"] == "no_table"
        assert socket.receive()["code"] == 4404


def test_sockets_are_limited_and_leave_nothing_behind(tmp_path):
    with open_app(tmp_path, limits=Limits(sockets_per_visitor=10)) as client:
        (red,) = create_table(client, {})
        with ExitStack() as tabs:
            for _ in range(10):
                next_message(tabs.enter_context(open_socket(client, red.id)), "state")
            with open_socket(client, red.id) as one_more:
                assert one_more.receive_json()["code"] == "too_many_sockets"
            with open_socket(another_visitor(client), red.id) as other:
                next_message(other, "state")
        eventually(lambda: len(client.app.state.watched_tables) == 0)
        with open_socket(client, red.id) as again:
            next_message(again, "state")


def test_a_browser_that_stops_reading_holds_up_nobody_and_is_dropped(tmp_path, monkeypatch):
    send_text = WebSocket.send_text

    async def send_unless_stuck(socket, text):
        if "stuck" in socket.query_params:
            await asyncio.sleep(PATIENCE)
        await send_text(socket, text)

    monkeypatch.setattr(WebSocket, "send_text", send_unless_stuck)
    with open_app(tmp_path, limits=Limits(send_time=2)) as client:
        red, _ = create_table(client)
        with (
            open_socket(another_visitor(client), red.id, "?stuck"),
            open_socket(client, red.id) as socket,
        ):
            eventually(lambda: client.app.state.watched_tables.presence.at(red.id).spectators == 1)
            red.play_turn()
            next_message(socket, "state", version=3)
            eventually(lambda: client.app.state.watched_tables.presence.at(red.id).spectators == 0)


def test_requests_that_never_finish_hold_up_nobody(tmp_path):
    half_a_request = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
    with (
        live_server(tmp_path, limits=Limits(body_time=2)) as url,
        httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE) as client,
        ExitStack() as stack,
    ):
        address = ("127.0.0.1", urlsplit(url).port)
        stalled = [stack.enter_context(network.create_connection(address)) for _ in range(60)]
        for line in stalled:
            line.sendall(half_a_request)
        (red,) = create_table(client, {})
        with connect(f"ws://127.0.0.1:{address[1]}/web/tables/{red.id}/socket", proxy=None) as live:
            red.play_turn()
            while json.loads(live.recv(PATIENCE)).get("version") != 3:
                pass
        assert stalled[0].recv(100).startswith(b"HTTP/1.1 408")
