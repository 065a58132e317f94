"""Back up and restore, and say what came of it."""

from contextlib import closing
from pathlib import Path

import typer

from burgundy.cli.screen import Screen, wait_for_compiler
from burgundy.game.plain_text import printable
from burgundy.tables.storage.backup import back_up, restore
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.sound_copy import Damage

DONE_WITH_DAMAGE = 3
"""The exit status. 1 would say that nothing was done, and 2 that the command was mistyped."""


def write_backup(screen: Screen, file: Path, database: str | None) -> None:
    """Write a back-up, and warn of all that a restore could not bring back."""
    with closing(Database(locate(database))) as source:
        wait_for_compiler(screen)
        written = back_up(source, file)
    screen.tell(screen.words.say("server.backed_up", path=file, games=written.games))
    _report_damage(screen, written.damage, source.name, "hosting.damaged_in_backup")


def restore_backup(screen: Screen, file: Path, database: str | None) -> None:
    """Restore a back-up's sound games, and name the others."""
    with closing(Database(locate(database))) as target:
        wait_for_compiler(screen)
        restored = restore(file, target)
    counts = {"added": restored.added, "kept": restored.kept}
    screen.tell(screen.words.say("server.restored", database=target.name, **counts))
    _report_damage(screen, restored.damage, str(file), "hosting.not_restored")
    if restored.damage.to_file or restored.damage.games:
        raise typer.Exit(DONE_WITH_DAMAGE)


def _report_damage(screen: Screen, damage: Damage, database: str, heading: str) -> None:
    lines = []
    if damage.to_file:
        lines.append(screen.words.say("hosting.damaged_file", database=database))
    if damage.games:
        lines.append(screen.words.say(heading, count=len(damage.games)))
        for table_id, names in damage.games.items():
            lines.append(f"  {table_id}  {', '.join(names)}".rstrip())
    if lines:
        for line in [*lines, screen.words.say("hosting.keep_older_backups")]:
            typer.echo(printable(line), err=True)
