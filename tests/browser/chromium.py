"""Finding and starting the browser."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def launch_chromium(playwright: Playwright) -> Browser:
    """The Chromium that $CHROMIUM names, else the one on PATH, else Playwright's own."""
    return playwright.chromium.launch(**_how_to_launch())


def launch_profile(playwright: Playwright, folder: Path, **options: object) -> BrowserContext:
    """The same browser with a profile on disk, as a player has it."""
    return playwright.chromium.launch_persistent_context(folder, **_how_to_launch(), **options)


def chromium_program() -> str | None:
    on_path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return os.environ.get("CHROMIUM", on_path)


def _how_to_launch() -> dict:
    return {
        "executable_path": chromium_program(),
        "args": ["--disable-gpu", "--disable-quic"],
    }
