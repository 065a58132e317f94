import os
import shutil
import signal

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
