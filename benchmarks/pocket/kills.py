"""Kill the browser at random, again and again, and look for every move that it had shown."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.pocket.kills import KillTrial
from tests.pocket.sites import FileHost, built_site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    kills = parser.parse_args().kills
    with (
        tempfile.TemporaryDirectory() as profile,
        FileHost(built_site()) as host,
        sync_playwright() as playwright,
    ):
        trial = KillTrial(playwright, Path(profile), host.url)
        trial.install()
        host.offline = True
        for kill in range(1, kills + 1):
            trial.live_and_die()
            print(f"kill {kill}: {trial.versions_shown} moves shown so far", flush=True)
        trial.finish()
    print(f"{kills} kills; all {trial.versions_shown} moves that were shown were found again")


if __name__ == "__main__":
    main()
