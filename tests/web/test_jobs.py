"""Long work in steps, on the server's lanes."""

import asyncio
import threading
from contextlib import closing

import pytest

from burgundy.server.host import open_service
from burgundy.tables.errors import Invalid, Unavailable
from burgundy.tables.host import Lane
from burgundy.tables.limits import Limits
from burgundy.web.jobs import Job, KeptJobs
from tests.web.helpers import eventually


@pytest.fixture
def host(tmp_path):
    with closing(
        open_service(tmp_path / "games.db", limits=Limits(slow_work_waiting=0))
    ) as service:
        yield service.host


def counting(taken, total=50):
    for step in range(total):
        taken.append(step)
        yield step, total
    return "done"


def test_those_who_wait_together_share_each_step_and_the_result(host):
    taken = []
    job = Job(counting(taken), Lane.FILES)

    async def wait_together():
        return await asyncio.gather(*(job.result(host) for _ in range(5)))

    assert asyncio.run(wait_together()) == ["done"] * 5
    assert asyncio.run(job.result(host)) == "done"
    assert taken == list(range(50))


def test_a_full_lane_stops_no_other_and_its_own_job_goes_on_later(host):
    freed, kept, taken = threading.Event(), KeptJobs(Lane.SLOW), []
    while not host.is_full(Lane.SLOW):
        host.run(Lane.SLOW, freed.wait)
    job = kept.find("key", lambda: counting(taken))
    try:
        with pytest.raises(Unavailable):
            asyncio.run(job.result(host))
        assert asyncio.run(Job(counting([]), Lane.FILES).result(host)) == "done"
    finally:
        freed.set()
    eventually(lambda: not host.is_full(Lane.SLOW))
    assert kept.find("key", lambda: counting([])) is job
    assert asyncio.run(job.result(host)) == "done"
    assert taken == list(range(50))


def test_a_job_that_failed_raises_its_error_and_is_begun_afresh(host):
    def failing():
        yield 1, 2
        raise Invalid("body_unreadable")

    kept = KeptJobs(Lane.FILES)
    with pytest.raises(Invalid):
        asyncio.run(kept.find("key", failing).result(host))
    assert asyncio.run(kept.find("key", lambda: counting([])).result(host)) == "done"
