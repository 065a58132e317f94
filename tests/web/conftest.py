"""One visitor's client on a running application."""

import pytest

from tests.web.helpers import Clock, another_visitor, open_app


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with open_app(tmp_path_factory.mktemp("server")) as first_visitor:
        yield first_visitor


@pytest.fixture
def client(running):
    return another_visitor(running)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def clocked(tmp_path, clock):
    """A client of a server of its own, which goes by `clock`."""
    with open_app(tmp_path, clock=clock) as opened:
        yield opened
