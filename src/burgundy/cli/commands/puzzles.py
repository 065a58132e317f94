"""`burgundy puzzles`: mine puzzles from bots' games, and prove them again."""

from pathlib import Path
from typing import Annotated

import typer

from burgundy.cli.commands.flags import LanguageFlag

puzzles_app = typer.Typer(help="Mine puzzles, or prove the shipped ones.", no_args_is_help=True)

# These two made the shipped file.
_GAMES = 2_400
_COUNT = 600


@puzzles_app.command()
def mine(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="For puzzles.jsonl; a run resumes from it.")
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games to search.")] = _GAMES,
    count: Annotated[int, typer.Option(min=1, help="How many puzzles to choose.")] = _COUNT,
    language: LanguageFlag = None,
) -> None:
    """Find puzzles in bots' solo games. Stop it at any time, and run it to go on."""
    from burgundy.cli.screen import open_screen

    with open_screen(language) as screen:
        from burgundy.cli.reports.puzzle_mining import mine_into

        mine_into(screen, folder, games, count)


@puzzles_app.command()
def prove(language: LanguageFlag = None) -> None:
    """Search every line of every shipped puzzle again."""
    from burgundy.cli.screen import open_screen

    with open_screen(language) as screen:
        from burgundy.cli.reports.puzzle_mining import prove_shipped

        if not prove_shipped(screen):
            raise typer.Exit(1)
