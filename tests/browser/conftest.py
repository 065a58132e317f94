"""One server and one Chromium for all browser tests. Each test gets visitors of its own."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.helpers import DESKTOP, PATIENCE_MS, PHONE, Server, Visitors


@pytest.fixture(scope="package")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    running = Server(tmp_path_factory.mktemp("server"))
    running.start()
    yield running
    running.stop()


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser: Browser, server: Server) -> Iterator[Visitors]:
    """`visit(PHONE, "zh-TW")` opens a new visitor's tab. An error in a script fails the test."""
    visitors = Visitors(browser, server.url)
    yield visitors
    visitors.close()
    assert visitors.errors == []


@pytest.fixture
def phone(visit: Visitors) -> Page:
    return visit(PHONE)


@pytest.fixture
def desktop(visit: Visitors) -> Page:
    return visit(DESKTOP)
