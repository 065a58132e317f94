"""Whether a layout is a position. The reader of positions decides, and knows all the rules."""

from typing import NamedTuple

from burgundy.game.box import Box
from burgundy.game.errors import PositionError
from burgundy.game.game import View
from burgundy.game.position.reader import read_saved_lines
from burgundy.web.editor.faults import LayoutError
from burgundy.web.editor.layout import Layout
from burgundy.web.editor.layout_lines import LayoutLines


class Checked(NamedTuple):
    """Either `view` or `fault` is there."""

    table: View | None
    """A spectator's view. It needs no hand, so it is there sooner."""
    view: View | None
    fault: LayoutError | None


def check(layout: Layout, box: Box) -> Checked:
    table = None
    try:
        table = _read(layout, box, is_seated=False)
        _check_hand(layout, table)
        return Checked(table, _read(layout, box, is_seated=True), None)
    except LayoutError as fault:
        return Checked(table, None, fault)


def _check_hand(layout: Layout, table: View) -> None:
    """The reader would take a short hand for the work of a deck that ran out."""
    size = table.players[layout.seat].hand_size
    if len(layout.hand) != size:
        code = "hand_missing" if len(layout.hand) < size else "hand_too_large"
        raise LayoutError("hand", code, count=size)


def _read(layout: Layout, box: Box, *, is_seated: bool) -> View:
    lines = LayoutLines(layout, box.edition, is_seated=is_seated).lines
    try:
        position = read_saved_lines(box, tuple(line.text for line in lines))
    except PositionError as error:
        place, cause = lines[error.params["line"] - 1].place, error.params["cause"]
        raise LayoutError(place, cause["code"], **cause["params"]) from error
    return View(box, position.dealt(0), position.viewer)
