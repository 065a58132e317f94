import os
import shutil
import signal

import pytest

MARKERS_BY_FIXTURE = {"playwright": "browser", "postgres": "postgres", "site": "site"}

# A shell starts background jobs with Ctrl-C ignored, and the programs that the tests interrupt
# would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The same engine as Chromium's, without the window that it would draw for each new visitor.
if shell := shutil.which("chromium-headless-shell"):
    os.environ.setdefault("CHROMIUM", shell)


def pytest_addoption(parser):
    parser.addoption(
        "--all-in-pocket",
        action="store_true",
        help="run every browser test that applies in the pocket host too",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark each test with what it needs, before `-m` chooses."""
    for item in items:
        for fixture in MARKERS_BY_FIXTURE.keys() & item.fixturenames:
            item.add_marker(MARKERS_BY_FIXTURE[fixture])
