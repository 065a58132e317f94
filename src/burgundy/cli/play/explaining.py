"""Help inside a game: the commands, the rules in brief, and what any card does."""

from collections.abc import Iterator

from rich.text import Text

from burgundy.cli import paint
from burgundy.cli.screen import Screen
from burgundy.engine.cards import FACES
from burgundy.game.names import kind_of
from burgundy.game.plain_text import fold

_LABEL_WIDTH = 19
_COMMANDS = (
    "undo",
    "hint",
    "table",
    "score",
    "log",
    "discard",
    "rules",
    "cards",
    "lang",
    "save",
    "resign",
    "quit",
)
_RULES = ("goal", "turn", "actions", "workers", "triples", "silver", "goods", "animals")


def help_lines(screen: Screen) -> Iterator[Text]:
    """How to move, and every command."""
    yield from paint.paragraph(screen, Text(), screen.say("help.moves"))
    for command in _COMMANDS:
        usage = Text.assemble("  ", (screen.say(f"usage.{command}"), "bold cyan"))
        label = paint.padded(usage, _LABEL_WIDTH)
        yield from paint.paragraph(screen, label, screen.say(f"help.{command}"))


def rule_lines(screen: Screen, *, solo: bool) -> Iterator[Text]:
    """The rules on one screen."""
    for topic in (*_RULES, "solo" if solo else "start_card"):
        yield from paint.paragraph(screen, Text("* "), screen.say(f"rules.{topic}"))


def card_lines(screen: Screen, wanted: str) -> Iterator[Text]:
    """What the named card does when it is built; all cards, if it names none."""
    names = {face: screen.words.say(f"game.face.{face}") for face in FACES}
    asked = fold(wanted).replace(" ", "").rstrip("123456")
    for face in [face for face in FACES if asked in (face, names[face])] or FACES:
        chip = paint.chip(screen, names[face], kind_of(f"{face}1"))
        label = paint.padded(chip, _LABEL_WIDTH)
        yield from paint.paragraph(screen, label, screen.words.effect(face))
