"""Reads a position, saved or typed, and says on which line an impossible one goes wrong."""

import re
from collections import deque
from collections.abc import Iterable
from functools import lru_cache, partial

from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.box import Box
from burgundy.game.box_lines import BOX_EXAMPLES, EDITION_OPENING, BoxLines, read_version
from burgundy.game.errors import PositionError
from burgundy.game.lines import TextLine, blaming, read_lines
from burgundy.game.plain_text import is_larger
from burgundy.game.position.building import Position, build_position
from burgundy.game.position.statements import KEYS
from burgundy.game.position.writer import CLOSING, FORMAT_VERSION, HEADING, position_lines

MAX_POSITION_KIB = 64
_KIB = 1024
_POSITIONS_KEPT = 64
# A chat puts its time and sender before a message's first line.
_HEADING = re.compile("burgundy[ _-]?position ?[:=]? ?([0-9]+)$")

_at_line = partial(blaming, error=PositionError, code="position_line")


def parse_position(content: str | bytes) -> tuple[Box, Position]:
    """A whole text's box and position, or a `PositionError` with the line and the cause."""
    if is_larger(content, MAX_POSITION_KIB * _KIB):
        raise PositionError("position_too_large", limit=MAX_POSITION_KIB)
    lines = read_lines(content, PositionError)
    if not lines:
        raise PositionError("position_empty")
    unread = deque(_own_lines(lines))
    stated, rest = BoxLines(), []
    while unread:
        line = unread.popleft()
        key = KEYS.of(line.folded)
        if line.folded == EDITION_OPENING:
            stated.read_edition(line, unread, _at_line)
        elif key and key in BOX_EXAMPLES:
            with _at_line(line.number), KEYS.explaining(key, line):
                stated.read_box_line(key, KEYS.value(line.folded), line)
        else:
            rest.append(line)
    box = stated.box(stated.players or _seats_named(rest), _at_line)
    return box, build_position(rest, box, _at_line, lines[0].number)


def saved_lines(box: Box, position: Position) -> tuple[str, ...]:
    """A position as it is written, without its box."""
    return tuple(position_lines(box, position.state, position.viewer))


@lru_cache(_POSITIONS_KEPT)
def read_saved_lines(box: Box, lines: tuple[str, ...]) -> Position:
    """The reverse of `saved_lines`."""
    return build_position(read_lines("\n".join(lines), PositionError), box, _at_line, 1)


def _own_lines(lines: list[TextLine]) -> list[TextLine]:
    """A saved position marks its beginning and its end, and the message around it is dropped."""
    for start, line in enumerate(lines):
        if heading := _HEADING.search(line.folded):
            with _at_line(line.number), KEYS.explaining(HEADING, line):
                read_version(heading[1], "format", FORMAT_VERSION)
            # Settings above the heading are never passed over.
            above = [each for each in lines[:start] if ":" in each.folded and KEYS.of(each.folded)]
            return above + _up_to_closing(lines[start + 1 :] or [line], is_saved=True)
    return _up_to_closing(lines, is_saved=False)


def _up_to_closing(lines: list[TextLine], *, is_saved: bool) -> list[TextLine]:
    for end, line in enumerate(lines):
        if line.folded.startswith(CLOSING):
            return lines[:end]
    if is_saved:
        with _at_line(lines[-1].number):
            raise PositionError("position_cut_short")
    return lines


def _seats_named(lines: Iterable[TextLine]) -> int:
    """With no `players` line, there are as many seats as have lines of their own, or one."""
    named = {line.folded for line in lines if KEYS.of(line.folded) == "seat"}
    return min(max(len(named), 1), MAX_PLAYERS)
