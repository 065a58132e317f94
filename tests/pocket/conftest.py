"""The built site on a plain file host, under a sub-path, and one Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.helpers import PATIENCE_MS
from tests.pocket.framed import PocketVisitors
from tests.pocket.sites import FileHost, built_site


@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    chromium = launch_chromium(playwright)
    yield chromium
    chromium.close()


@pytest.fixture(scope="package")
def site():
    return built_site()


@pytest.fixture
def host(site):
    with FileHost(site) as running:
        yield running


@pytest.fixture
def visit(browser, host):
    """`visit(PHONE, "zh-TW")` installs the site for a new visitor. Script errors fail the test."""
    visitors = PocketVisitors(browser, host.url)
    yield visitors
    visitors.close()
    assert visitors.errors == []
