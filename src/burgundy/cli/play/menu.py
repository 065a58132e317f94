"""The numbered list of legal moves."""

from collections.abc import Iterator

from rich.text import Text

from burgundy.cli import paint
from burgundy.cli.screen import Screen
from burgundy.game.game import View
from burgundy.game.move import Move


def numbered_moves(view: View) -> list[Move]:
    """The legal moves in menu order. `buy` is last, so that a habitual 1 never spends silver."""
    return sorted(view.legal_moves(), key=lambda move: (move.verb == "buy", move.action))


def menu_lines(screen: Screen, view: View) -> Iterator[Text]:
    """A line for each move: its number, what it does and costs, and its notation if that fits."""
    moves = numbered_moves(view)
    labels = [_label(screen, view, move) for move in moves]
    label_width = max(label.cell_len for label in labels)
    shows_notation = label_width + max(map(len, moves)) + len("  1  " + "  ") < screen.width
    for number, (move, label) in enumerate(zip(moves, labels, strict=True), start=1):
        line = Text.assemble((f"{number:>3}  ", "bold cyan"))
        if shows_notation:
            yield line + paint.padded(label, label_width) + Text.assemble((f"  {move}", "dim"))
        else:
            yield line + label


def _label(screen: Screen, view: View, move: Move) -> Text:
    words = screen.words
    label = paint.with_card(screen, words.move(move), move.card)
    if move.pile:
        piles = view.goods_piles if move.verb == "good" else view.animal_piles
        label.append(screen.say("note", note=words.card(piles[move.pile - 1].top or "")))
    if cost := view.cost(move):
        label.append(screen.say("note", note=words.amount("workers", cost)), "dark_orange3")
    if view.loses_to_aaron(move):
        label.append(screen.say("note", note=screen.say("loses")), "bold red")
    elif not move.undoable:
        label.append(screen.say("note", note=screen.say("no_undo")), "dim")
    return label
