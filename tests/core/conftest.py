"""An application whose clock and deals are the test's own."""

import random

import pytest

from burgundy.game import seeds
from burgundy.tables.limits import Limits, Rate
from burgundy.tables.storage.schema import metadata
from tests.core.devices import MORNING, BackUps, Clock, Device
from tests.web.helpers import open_app

PLENTY = Rate(burst=10**9, per_second=1)


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    limits = Limits(
        tables_per_visitor=PLENTY,
        tables_per_address=PLENTY,
        moves_per_visitor=PLENTY,
        moves_per_address=PLENTY,
    )
    with open_app(tmp_path_factory.mktemp("core"), clock=Clock(), limits=limits) as client:
        yield client


@pytest.fixture(autouse=True)
def start_afresh(running, monkeypatch):
    """Empties the database, and sets the clock and the dealer back. It has been called once."""
    service = running.app.state.service

    def start_afresh():
        with service.database.writing() as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
        service.store.memory.clear()
        service.clock.now = MORNING
        monkeypatch.setattr(seeds, "secrets", _Dealer(1))

    start_afresh()
    return start_afresh


class _Dealer(random.Random):
    randbits = random.Random.getrandbits


@pytest.fixture
def phone(running, start_afresh):
    return Device(running, "Ann")


@pytest.fixture
def laptop(running, start_afresh):
    return Device(running, "Ann")


@pytest.fixture
def back_ups(running, tmp_path):
    return BackUps(running, tmp_path)
