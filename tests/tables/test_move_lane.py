"""Moves that wait together for SQLite."""

import threading
from contextlib import closing
from functools import partial

from sqlalchemy import event

from burgundy.server.move_lane import MoveLane
from burgundy.tables.errors import Unavailable
from burgundy.tables.live.playing import look
from tests.tables.helpers import ANN, move, solo
from tests.web.helpers import PATIENCE


def first_move(service, table_id):
    return partial(move, service, table_id, ANN, look(service, table_id, ANN).legal_moves[0], 0)


def all_at_once(service, taps):
    """Queue taps behind one that takes its time. Gives each one's version or error code."""
    busy, all_queued = threading.Event(), threading.Event()

    def dawdle():
        busy.set()
        all_queued.wait(PATIENCE)

    with closing(MoveLane(service.database, PATIENCE)) as lane:
        lane.submit(dawdle)
        busy.wait(PATIENCE)
        sent = [lane.submit(tap) for tap in taps]
        all_queued.set()
        return [
            getattr(each.exception(PATIENCE), "code", None) or each.result().version
            for each in sent
        ]


def test_they_share_one_commit_and_each_gets_its_own_answer(service):
    first, second, third = (solo(service) for _ in range(3))
    illegal = partial(move, service, third, ANN, "end", 0)
    twice = first_move(service, first)
    statements = []
    event.listen(
        service.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2])
    )
    answers = all_at_once(service, [twice, twice, illegal, first_move(service, second)])
    assert answers == [1, "stale_version", "must_play", 1]
    assert statements.count("COMMIT") == 1
    service.store.memory.clear()
    assert [look(service, each, ANN).version for each in (first, second, third)] == [1, 1, 0]


def test_if_their_commit_fails_none_of_them_is_played(service):
    def fail_to_commit(_connection, _cursor, statement, *_rest):
        if statement == "COMMIT":
            raise Unavailable("disk_full")

    table_ids = [solo(service), solo(service)]
    event.listen(service.database.engine, "before_cursor_execute", fail_to_commit)
    assert (
        all_at_once(service, [first_move(service, each) for each in table_ids]) == ["disk_full"] * 2
    )
    for table_id in table_ids:
        assert (
            service.store.memory.get(table_id).version == look(service, table_id, ANN).version == 0
        )


def test_a_move_that_waited_too_long_is_refused(service):
    table_id = solo(service)
    with closing(MoveLane(service.database, patience=-1)) as lane:
        assert lane.submit(first_move(service, table_id)).exception(PATIENCE).code == "server_busy"
    assert look(service, table_id, ANN).version == 0


def test_a_move_that_comes_as_the_server_stops_is_refused(service):
    lane = MoveLane(service.database)
    lane.close()
    assert lane.submit(first_move(service, solo(service))).exception(PATIENCE).code == "server_busy"
