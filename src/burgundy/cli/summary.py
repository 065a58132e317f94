"""What is said before a game and after it."""

from dataclasses import asdict

from burgundy.cli import paint
from burgundy.cli.drawing import Drawing
from burgundy.cli.play.sitting import seat_names
from burgundy.cli.screen import Screen
from burgundy.game.difficulties import difficulty_of
from burgundy.game.game import Game
from burgundy.game.record import marks
from burgundy.game.record.record import Record


def introduce(screen: Screen, record: Record) -> None:
    """Who plays, and all that differs from the printed game. The seed stays secret."""
    words, options = screen.words, record.setup.options
    names = seat_names(record, words)
    screen.tell(words.say("game.title"), "bold")
    if record.setup.players == 1:
        difficulty = words.difficulty(difficulty_of(options))
        screen.tell(screen.say("solo", name=names[0], difficulty=difficulty))
        if difficulty_of(options) != "printed":
            sizes = ", ".join(map(str, options.aaron_piles))
            screen.tell(screen.say("aaron_piles", sizes=sizes))
    else:
        screen.tell(screen.say("seats", names=words.all_of(names)))
    for name, head_start in zip(names, options.head_starts, strict=False):
        if head_start:
            screen.tell(screen.say("head_start", name=name, terms=words.terms(asdict(head_start))))
    if not record.setup.edition.is_shipped:
        screen.tell(screen.say("own_edition", name=record.setup.edition.name))
    if record.marks:
        listed = words.all_of(words.mark(mark, names) for mark in record.marks)
        screen.tell(screen.say("marks", marks=listed))


def conclude(screen: Screen, record: Record, game: Game) -> None:
    """The scores by source, and who won and why."""
    names, view = seat_names(record, screen.words), game.view(None)
    gave_up = [
        names[mark.seat]
        for mark in record.marks
        if mark.kind in (marks.RESIGNED, marks.FORFEIT) and mark.seat is not None
    ]
    title = screen.say("final_scores" if game.over else "scores_so_far")
    screen.show("", paint.rule(screen, title), *Drawing(screen, view, names).scores(), "")
    if gave_up:
        screen.tell(screen.say("gave_up", names=screen.words.all_of(gave_up)), "bold")
    elif game.over:
        screen.tell(screen.words.result(view, names), "bold")
    else:
        screen.tell(screen.say("unfinished", count=len(game.moves)))
