"""The `burgundy` command. Commands import what is heavy only when they run."""

from typing import Annotated

import typer

app = typer.Typer(
    name="burgundy",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"burgundy {version('burgundy')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def burgundy(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """The Castles of Burgundy: The Card Game, unofficially.

    With no command, serves the game on this machine and opens it in the browser.
    """
    if context.invoked_subcommand is None:
        from burgundy.terminal.serve import open_and_serve

        open_and_serve()


def main() -> None:
    """Run the command line."""
    app(prog_name="burgundy")
