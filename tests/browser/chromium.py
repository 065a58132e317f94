"""Finding and starting the browser."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def launch_chromium(playwright: Playwright) -> Browser:
    """The Chromium that $CHROMIUM names, else the one on PATH, else Playwright's own."""
    on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM", on_path),
        args=["--disable-gpu", "--disable-quic"],
    )
