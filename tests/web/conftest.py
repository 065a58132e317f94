"""One visitor's client on a running application."""

import pytest

from tests.web.helpers import another_visitor, open_app


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with open_app(tmp_path_factory.mktemp("server")) as first_visitor:
        yield first_visitor


@pytest.fixture
def client(running):
    return another_visitor(running)
