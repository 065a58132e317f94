"""`burgundy review`."""

from typing import Annotated

import typer

from burgundy.cli.commands.flags import LanguageFlag, RecordFile


def review(
    file: RecordFile,
    seat: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|N", help="Whose play, from seat 0; by default the first person."
        ),
    ] = None,
    language: LanguageFlag = None,
) -> None:
    """Have the coach go through a record."""
    from burgundy.cli.reports.review_charts import show_review
    from burgundy.cli.screen import open_screen

    with open_screen(language) as screen:
        show_review(screen, file, seat)
