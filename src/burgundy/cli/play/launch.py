"""Starts or resumes a game in the terminal, and sees it to its end."""

from dataclasses import replace
from pathlib import Path

import typer

from burgundy.cli.coaching import show_same_deal
from burgundy.cli.play import saves
from burgundy.cli.play.auto_save import AutoSave
from burgundy.cli.play.new_game import NewGameFlags, new_record
from burgundy.cli.play.saves import SaveFile
from burgundy.cli.play.session import Session
from burgundy.cli.play.sitting import Sitting, practice_from
from burgundy.cli.screen import Screen, problem, wait_for_compiler
from burgundy.cli.summary import conclude, introduce
from burgundy.game.record.reader import load_record
from burgundy.game.record.record import Record
from burgundy.game.record.writer import write_record

_INTERRUPTED = 130


def start(screen: Screen, flags: NewGameFlags) -> tuple[Record, AutoSave]:
    """A new game. The printed one is hard, so a newcomer who asks for nothing gets a gentle one."""
    if screen.interactive and flags == NewGameFlags() and not saves.saved_games():
        screen.tell(screen.say("first_game"))
        flags = replace(flags, difficulty="gentle")
    record = new_record(flags)
    wait_for_compiler(screen)
    return record, AutoSave(screen)


def resume(screen: Screen, file: Path | None, move_count: int | None) -> tuple[Record, AutoSave]:
    """A saved game, by default the last unfinished one; from an earlier move it is practice."""
    wait_for_compiler(screen)
    file = file or saves.last_unfinished()
    if file is None:
        raise problem("nothing_to_resume")
    record = load_record(file)
    if move_count is not None:
        return practice_from(record, move_count), AutoSave(screen)
    return record, AutoSave(screen, SaveFile(file, write_record(record)))


def play_out(
    screen: Screen, record: Record, auto_save: AutoSave, save: Path | None, hints: bool
) -> None:
    """Play a game, and after a loss to Aaron offer to play on."""
    sitting = Sitting(record)
    if save:
        auto_save.save_as(save, record)
    wait_for_compiler(screen, bots=any(seat.bot not in (None, "random") for seat in record.seats))
    introduce(screen, record)
    if sitting.people and not sitting.game.over:
        screen.tell(screen.say("how_to_move"), "dim")
    try:
        _play(screen, sitting, auto_save, hints)
        if _wants_to_play_on(screen, sitting):
            practice = practice_from(sitting.record, len(sitting.game.moves), play_on=True)
            _play(screen, Sitting(practice), AutoSave(screen), hints)
    except EOFError:
        return
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None


def _play(screen: Screen, sitting: Sitting, auto_save: AutoSave, hints: bool) -> None:
    try:
        Session(screen, sitting, auto_save, hints=hints).run()
        auto_save.save(sitting.record)
        conclude(screen, sitting.record, sitting.game)
        if sitting.people:
            show_same_deal(screen, sitting.game)
        screen.tell(screen.say("seed", seed=sitting.record.setup.seed))
    finally:
        # Saving comes first: printing fails when the pipe that we write to has closed.
        auto_save.save(sitting.record)
        screen.show("")
        auto_save.close(sitting.record, over=sitting.game.over)


def _wants_to_play_on(screen: Screen, sitting: Sitting) -> bool:
    view = sitting.game.view(None)
    ended_early = view.aaron is not None and view.round != "E"
    can_be_asked = screen.interactive and bool(sitting.people)
    return ended_early and can_be_asked and screen.confirm(screen.say("play_on"))
