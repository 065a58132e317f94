"""`burgundy train`."""

from pathlib import Path
from typing import Annotated

import typer

from burgundy.cli.commands.flags import LanguageFlag


def train(
    folder: Annotated[
        Path, typer.Option("--folder", help="For checkpoints and weights; a run resumes from it.")
    ] = Path("checkpoints"),
    percent: Annotated[
        float, typer.Option(min=0.001, max=100_000, help="The share of the full course to play.")
    ] = 100,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Threads; by default one for each core.")
    ] = None,
    install: Annotated[
        bool, typer.Option("--install", help="When done, let the bots play with the new weights.")
    ] = False,
    refine: Annotated[
        bool, typer.Option("--refine", help="Begin with the networks that the bots play with now.")
    ] = False,
    uninstall: Annotated[
        bool, typer.Option("--uninstall", help="Train nothing; go back to the shipped networks.")
    ] = False,
    language: LanguageFlag = None,
) -> None:
    """Learn the AI's networks again, by self-play. Stop it at any time, and run it to go on."""
    from burgundy.cli.screen import open_screen

    with open_screen(language) as screen:
        from burgundy.cli.reports.training_progress import go_back_to_shipped, run_course

        if uninstall:
            go_back_to_shipped(screen)
        else:
            run_course(screen, folder, percent, workers, install=install, refine=refine)
