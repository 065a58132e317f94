"""Starts or resumes a game in the terminal, and sees it to its end."""

from dataclasses import replace
from pathlib import Path

import typer

from burgundy.game.record import Record
from burgundy.terminal import saves
from burgundy.terminal.coaching import show_same_deal
from burgundy.terminal.keeper import Keeper
from burgundy.terminal.new_game import Wishes, new_record
from burgundy.terminal.saves import SaveFile
from burgundy.terminal.screen import Screen, problem, wait_for_compiler
from burgundy.terminal.session import Session
from burgundy.terminal.sitting import Sitting, practice_from
from burgundy.terminal.summary import conclude, introduce

_INTERRUPTED = 130


def start(screen: Screen, wishes: Wishes) -> tuple[Record, Keeper]:
    """A new game. The printed one is hard, so a newcomer who asks for nothing gets a gentle one."""
    if screen.interactive and wishes == Wishes() and not saves.saved_games():
        screen.tell(screen.say("first_game"))
        wishes = replace(wishes, difficulty="gentle")
    record = new_record(wishes)
    wait_for_compiler(screen)
    return record, Keeper(screen)


def resume(screen: Screen, file: Path | None, move_count: int | None) -> tuple[Record, Keeper]:
    """A saved game, by default the last unfinished one; from an earlier move it is practice."""
    wait_for_compiler(screen)
    file = file or saves.last_unfinished()
    if file is None:
        raise problem("nothing_to_resume")
    record = Record.load(file)
    if move_count is not None:
        return practice_from(record, move_count), Keeper(screen)
    return record, Keeper(screen, SaveFile(file, record.to_text()))


def play_out(
    screen: Screen, record: Record, keeper: Keeper, save: Path | None, hints: bool
) -> None:
    """Play a game, and after a loss to Aaron offer to play on."""
    sitting = Sitting(record)
    if save:
        keeper.save_as(save, record)
    wait_for_compiler(screen, bots=any(seat.bot not in (None, "random") for seat in record.seats))
    introduce(screen, record)
    if sitting.people and not sitting.game.over:
        screen.tell(screen.say("how_to_move"), "dim")
    try:
        _play(screen, sitting, keeper, hints)
        if _wants_to_play_on(screen, sitting):
            practice = practice_from(sitting.record, len(sitting.game.moves), play_on=True)
            _play(screen, Sitting(practice), Keeper(screen), hints)
    except EOFError:
        return
    except KeyboardInterrupt:
        raise typer.Exit(_INTERRUPTED) from None


def _play(screen: Screen, sitting: Sitting, keeper: Keeper, hints: bool) -> None:
    try:
        Session(screen, sitting, keeper, hints=hints).run()
        keeper.save(sitting.record)
        conclude(screen, sitting.record, sitting.game)
        if sitting.people:
            show_same_deal(screen, sitting.game)
        screen.tell(screen.say("seed", seed=sitting.record.seed))
    finally:
        # Saving comes first: printing fails when the pipe that we write to has closed.
        keeper.save(sitting.record)
        screen.show("")
        keeper.close(sitting.record, over=sitting.game.over)


def _wants_to_play_on(screen: Screen, sitting: Sitting) -> bool:
    view = sitting.game.view(None)
    ended_early = view.aaron is not None and view.round != "E"
    can_be_asked = screen.interactive and bool(sitting.people)
    return ended_early and can_be_asked and screen.confirm(screen.say("play_on"))
