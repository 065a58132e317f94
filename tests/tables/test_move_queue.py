"""Moves that wait together for SQLite."""

import asyncio
import threading
from contextlib import closing

from sqlalchemy import event

from burgundy.tables.errors import Unavailable
from burgundy.tables.playing import look, moving
from burgundy.web.api.move_queue import MoveQueue
from tests.tables.helpers import ANN, solo
from tests.web.helpers import PATIENCE


def first_move(service, table_id):
    return table_id, moving(service, ANN, look(service, table_id, ANN).legal_moves[0], 0)


def all_at_once(service, changes, patience=PATIENCE):
    """Queue changes behind one that takes its time. Gives each one's version or error code."""
    busy, all_queued = threading.Event(), threading.Event()

    def dawdle(table):
        busy.set()
        all_queued.wait(PATIENCE)
        return table

    async def send(queue):
        slow = asyncio.create_task(queue.change(changes[0][0], dawdle))
        await asyncio.to_thread(busy.wait, PATIENCE)
        queue._patience = patience
        sent = [asyncio.create_task(queue.change(*change)) for change in changes]
        await asyncio.sleep(0)
        all_queued.set()
        await slow
        return await asyncio.gather(*sent, return_exceptions=True)

    with closing(MoveQueue(service, PATIENCE)) as queue:
        return [getattr(each, "code", None) or each.version for each in asyncio.run(send(queue))]


def test_they_share_one_commit_and_each_gets_its_own_answer(service):
    first, second, third = (solo(service) for _ in range(3))
    illegal = (third, moving(service, ANN, "end", 0))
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
    assert all_at_once(service, [first_move(service, table_id)], patience=-1) == ["server_busy"]
    assert look(service, table_id, ANN).version == 0
