"""`burgundy pocket`."""

from pathlib import Path
from typing import Annotated

import typer

from burgundy.cli.commands.flags import LanguageFlag

_BYTES_PER_MEGABYTE = 1_000_000


def pocket(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="A new or empty folder, or an earlier build.")
    ],
    language: LanguageFlag = None,
) -> None:
    """Build the whole game as a static site, which a phone installs and plays with no network."""
    from burgundy.cli.screen import open_screen

    with open_screen(language) as screen:
        from burgundy.pocket.building.site import build_site
        from burgundy.pocket.building.tools import Tools

        def tell(key: str, **params: object) -> None:
            screen.tell(screen.words.say(f"pocket.build.{key}", **params))

        tell("starting")
        size = build_site(folder, Tools(lambda name: tell("fetching", name=name)))
        tell("done", folder=folder, megabytes=f"{size / _BYTES_PER_MEGABYTE:.1f}")
        tell("next", folder=folder)
