"""Two servers on one PostgreSQL database."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from burgundy.server.host import open_service
from burgundy.tables.live.playing import look
from tests.tables.helpers import ANN, against_bot, play_turn
from tests.tables.postgres import run_sql
from tests.web.helpers import (
    PATIENCE,
    Player,
    create_table,
    eventually,
    next_message,
    open_app,
    open_socket,
    plain_move,
)

LISTENERS = "FROM pg_stat_activity WHERE application_name = 'burgundy listener'"


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def workers(url):
    with open_app(url) as first, open_app(url) as second:
        yield first, second


def test_any_worker_serves_any_table(workers):
    seats = create_table(workers[0])
    for version in range(30):
        seat = seats[seats[0].look()["to_move"]]
        assert Player(workers[version % 2], seat.id, seat.token).play()["version"] == version + 1


def test_a_move_sent_to_both_workers_at_once_counts_once(workers):
    red, _ = create_table(workers[0])
    twins = [Player(worker, red.id, red.token) for worker in workers]
    notation = twins[1].look()["legal_moves"][0]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda twin: twin.post("/moves", move=notation, version=0), twins)
    assert sorted(answer.status_code for answer in answers) == [200, 409]


def test_a_move_on_one_worker_reaches_a_socket_and_a_waiting_bot_on_the_other(workers):
    red, blue = create_table(workers[0])
    remote_blue = Player(workers[1], blue.id, blue.token)
    with open_socket(workers[1], red.id) as socket, ThreadPoolExecutor(1) as pool:
        next_message(socket, "state")
        waiting = pool.submit(remote_blue.get, "/wait", timeout=60)
        red.play_turn()
        assert next_message(socket, "state")["version"] == 3
        assert waiting.result().json()["legal_moves"]


def test_a_worker_that_follows_by_notices_has_just_what_is_stored(url, workers):
    (red,) = create_table(workers[0], {"name": "Red"})
    store = workers[1].app.state.service.store
    eventually(
        lambda: run_sql(url, f"SELECT count(*) {LISTENERS} AND query ~ 'presence'") == [(2,)]
    )
    with open_socket(workers[1], red.id) as socket:
        next_message(socket, "state")
        red.play()
        red.post("/undo", version=1)
        while not (state := red.play_turn())["over"]:
            pass
        next_message(socket, "state", version=state["version"])
    followed = store.memory.get(red.id)
    store.memory.clear()
    stored = store.load(red.id)
    assert (
        replace(followed, match=replace(followed.match, playthrough=stored.match.playthrough))
        == stored
    )
    assert followed.match.playthrough.moves == stored.match.playthrough.moves


def test_a_listener_that_reconnects_catches_up_by_version(url, workers):
    red, _ = create_table(workers[0])
    eventually(lambda: run_sql(url, f"SELECT count(*) {LISTENERS}") == [(2,)])
    with open_socket(workers[1], red.id) as socket:
        next_message(socket, "state")
        run_sql(url, "ALTER TABLE tables DISABLE TRIGGER announce_table")
        red.play_turn()
        run_sql(url, f"SELECT pg_terminate_backend(pid) {LISTENERS}")
        assert next_message(socket, "state")["version"] == 3


def test_who_is_connected_is_known_across_workers(workers):
    red, _ = create_table(workers[0], {"name": "Red"}, {"open": True})
    with open_socket(workers[1], red.id) as watcher:
        with open_socket(workers[0], red.id) as player:
            next_message(watcher, "presence", seats=[0])
            assert next_message(player, "presence", spectators=1)["seats"] == [0]
        assert next_message(watcher, "presence", seats=[])["spectators"] == 1


def test_a_deleted_table_is_gone_on_the_other_worker_too(workers):
    (red,) = create_table(workers[0], {"name": "Red"})
    notation = Player(workers[1], red.id, red.token).look()["legal_moves"][0]
    with open_socket(workers[1], red.id) as socket:
        next_message(socket, "state")
        workers[0].post(f"/web/tables/{red.id}/remove")
        assert next_message(socket, "error")["code"] == "no_table"
    answer = Player(workers[1], red.id, red.token).post("/moves", move=notation, version=0)
    assert answer.status_code == 404


def test_a_turn_that_both_workers_take_up_is_played_once(url):
    both_thinking = threading.Barrier(2, timeout=PATIENCE)

    class Twin:
        def __init__(self, _seed):
            both_thinking.wait()

        def choose(self, view):
            return plain_move(view.legal_moves())

    bots = {"Twin": Twin}
    with (
        closing(open_service(url, own_bots=bots)) as first,
        closing(open_service(url, own_bots=bots)) as second,
    ):
        table_id = against_bot(first, "Twin")
        play_turn(first, table_id)
        second.bot_turns.take_up(second.store.load(table_id))
        eventually(lambda: look(first, table_id, ANN).my_turn)
        for service in (first, second):
            service.host.stop()
        seen = look(second, table_id, ANN)
        assert (seen.movers, seen.version, seen.marks) == ((0, 0, 0, 1, 1, 1), 6, ())
