"""Build a release's site from git, play on it, update to today's, and find everything again."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.ai.releases import LAST_RELEASE, environment_of
from tests.browser.chromium import launch_chromium
from tests.browser.helpers import PATIENCE_MS
from tests.pocket.framed import START_MS, FramedPage, PocketVisitors, launch
from tests.pocket.sites import BUILDS, FileHost, built_site
from tests.pocket.test_updates import id_of, running_build
from tests.promises import phone


def site_of(release: str) -> Path:
    site = BUILDS / f"pocket-{release}"
    if not site.exists():
        with environment_of(release) as environment, tempfile.TemporaryDirectory() as scratch:
            command = [sys.executable, "-m", "burgundy", "pocket", site]
            subprocess.run(command, env=environment, cwd=scratch, check=True)
    return site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", nargs="?", default=LAST_RELEASE)
    release = parser.parse_args().release
    games_file = Path(phone.__file__).parent / "releases" / release / "family.txt"
    old_site, new_site = site_of(release), built_site()
    expect.set_options(timeout=PATIENCE_MS)
    with FileHost(old_site) as host, sync_playwright() as playwright:
        visit = PocketVisitors(launch_chromium(playwright), host.url)
        page = visit()
        told, context = phone.play(page, games_file), page.context
        open_game = page.tab.url.partition("#")[2]
        page.tab.close()

        host.folder = new_site
        page = launch(context, host.url)
        assert running_build(page.tab) == id_of(old_site) != id_of(new_site)
        page.goto("/")
        with page.tab.expect_navigation(timeout=START_MS):
            page.tab.locator("[data-note=update]").get_by_role("button").first.click(
                timeout=START_MS
            )
        page = FramedPage(page.tab)
        assert running_build(page.tab) == id_of(new_site)

        host.offline = True
        page.goto(open_game)
        phone.find_everything(page, told)
        assert visit.errors == []
    print(f"All that was played with {release} was found again after the update.")


if __name__ == "__main__":
    main()
