"""Cards and log lines in colour. Only ASCII frames them: Big5 consoles draw box lines too wide."""

import re
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from burgundy.cli.screen import Screen
from burgundy.engine.state import TRIPLE
from burgundy.game.event import Event
from burgundy.game.names import CARDS, kind_of
from burgundy.game.parts import Stack

# Mid tones, which read on dark and on light terminals, each with the ink that reads on it.
_KIND_COLOURS = {
    "castle": ("green4", "bright_white"),
    "mine": ("grey50", "bright_white"),
    "cloister": ("medium_orchid3", "grey0"),
    "knowledge": ("gold3", "grey0"),
    "ship": ("dodger_blue2", "bright_white"),
    "pasture": ("chartreuse3", "grey0"),
    "building": ("light_salmon3", "grey0"),
}
# Rich breaks lines only at spaces, but Chinese may break after any character and its punctuation.
_UNBREAKABLE = re.compile(r"[「（]?(?:[!-~]+|.)[，。、；：！？」）]* *")
_SCORING_EVENTS = ("triple", "first_triple", "all_seven", "aaron_ahead", "round_survived")


def chip(screen: Screen, label: str, kind: str) -> Text:
    """A label on its kind's colour, or in brackets where there are no colours."""
    if screen.console.color_system is None or screen.console.no_color:
        return Text(f"[{label}]")
    colour, ink = _KIND_COLOURS[kind]
    return Text.assemble((f" {label} ", f"{ink} on {colour}"))


def cards(screen: Screen, action_cards: Iterable[str]) -> list[Text]:
    """A chip for each card."""
    return [chip(screen, screen.words.card(card), kind_of(card)) for card in action_cards]


def stacks(screen: Screen, estate: Iterable[Stack]) -> list[Text]:
    """A chip for each stack with its way to a triple, the closed ones first."""
    return [
        chip(screen, f"{screen.words.kind(stack.kind)} {len(stack.cards)}/{TRIPLE}", stack.kind)
        for stack in sorted(estate, key=lambda stack: -len(stack.cards))
    ]


def with_card(screen: Screen, sentence: str, card: str | None) -> Text:
    """A sentence with its action card's name in the colour of its kind."""
    text = Text(sentence)
    if card in CARDS:
        text.highlight_words([screen.words.card(card)], f"bold {_KIND_COLOURS[kind_of(card)][0]}")
    return text


def event_line(screen: Screen, event: Event, names: Sequence[str]) -> Text:
    """One line of the log."""
    line = with_card(screen, screen.words.event(event, names), event.card)
    if event.kind in _SCORING_EVENTS or event.kind == "round":
        line.stylize("bold")
    return line


def rule(screen: Screen, title: str) -> Text:
    """A heading across the screen."""
    dashes = "-" * max(screen.width - cell_len(f"--- {title} ") - 1, 0)
    return Text.assemble(("--- ", "dim"), (title, "bold"), (f" {dashes}", "dim"))


def padded(text: Text | str, width: int) -> Text:
    """Text filled up with spaces to so many columns."""
    line = Text.assemble(text)
    return line.append(" " * max(width - line.cell_len, 0))


def paragraph(screen: Screen, label: Text, sentence: str) -> list[Text]:
    """A label, then a sentence in either language that wraps beneath itself."""
    return flow(screen, label, _UNBREAKABLE.findall(sentence), gap="")


def flow(screen: Screen, label: Text, items: Sequence[Text | str], gap: str = " ") -> list[Text]:
    """A label, then items that wrap beneath each other and are never broken."""
    lines = [label.copy()]
    for index, item in enumerate(items or ["-"]):
        piece = Text.assemble(item)
        if index and lines[-1].cell_len + cell_len(gap) + piece.cell_len >= screen.width:
            lines.append(Text(" " * label.cell_len))
        elif index:
            lines[-1].append(gap, "dim")
        lines[-1].append_text(piece)
    return lines
