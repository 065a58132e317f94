"""One server, one static site and one Chromium for all browser tests.

Each test gets visitors of its own. In the pocket host each of them must install and start Python
afresh, so it takes only the tests marked `both_hosts`, which cover the ground. With
`--all-in-pocket` it takes all but those marked `server_only`.
"""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.helpers import DESKTOP, PATIENCE_MS, PHONE, Server, Visitors
from tests.pocket.framed import PocketVisitors
from tests.pocket.sites import FileHost, built_site


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    is_wanted = "both_hosts" in marks or metafunc.config.getoption("--all-in-pocket")
    if "visit" in metafunc.fixturenames and is_wanted and "server_only" not in marks:
        pocket = pytest.param("pocket", marks=pytest.mark.pocket)
        metafunc.parametrize("visit", ["server", pocket], indirect=True)


@pytest.fixture(scope="package")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("server"))
    running.start()
    yield running
    running.stop()


@pytest.fixture(scope="package")
def file_host() -> Iterator[FileHost]:
    with FileHost(built_site()) as running:
        yield running


@pytest.fixture(scope="package")
def playwright() -> Iterator[Playwright]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright: Playwright) -> Iterator[Browser]:
    chromium = launch_chromium(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def visit(browser: Browser, request: pytest.FixtureRequest) -> Iterator[Visitors]:
    """`visit(PHONE, "zh-TW")` opens a new visitor's tab. An error in a script fails the test."""
    if getattr(request, "param", "server") == "pocket":
        visitors = PocketVisitors(browser, request.getfixturevalue("file_host").url)
    else:
        visitors = Visitors(browser, request.getfixturevalue("server").url)
    yield visitors
    visitors.close()
    assert visitors.errors == []


@pytest.fixture
def phone(visit: Visitors) -> Page:
    return visit(PHONE)


@pytest.fixture
def desktop(visit: Visitors) -> Page:
    return visit(DESKTOP)
