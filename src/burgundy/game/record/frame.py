"""Finds a record in the message around it, and notices one that is not whole."""

import re
from functools import partial

from burgundy.game.box_lines import EDITION_CLOSING
from burgundy.game.errors import BurgundyError, RecordError, excerpt
from burgundy.game.lines import TextLine, blaming
from burgundy.game.move import is_notation
from burgundy.game.plain_text import check_decoded
from burgundy.game.record.header import Header, key_of
from burgundy.game.record.marks import KNOWN_KINDS
from burgundy.game.record.record import FORMAT_VERSION
from burgundy.game.record.writer import CLOSING, HEADING, POSITION_CLOSING

BETWEEN_MOVES = re.compile("[,;]")
at_line = partial(blaming, error=RecordError, code="record_line")

# A chat puts its time and sender before a message's first line.
_HEADING = re.compile("burgundy[ _-]?record ?[:=]? ?[0-9]+$")
_STARTS_OF_SAVED = [f"{HEADING} {version + 1} length" for version in range(FORMAT_VERSION)]


def is_meant_as_record(lines: list[TextLine]) -> bool:
    """Whether text is a record, whole or not, rather than a position: that never has a seed."""
    return any(_HEADING.search(line.folded) or key_of(line.folded) == "seed" for line in lines)


def record_lines(lines: list[TextLine]) -> list[TextLine]:
    """The record's own lines, without its closing one."""
    closings = (index for index, line in enumerate(lines) if line.folded.startswith(CLOSING))
    end = next(closings, len(lines))
    inside = _from_heading(lines[:end])
    if lines[end:]:
        _check_closed(inside, lines[end + 1 :])
    else:
        _check_typed(inside)
    return inside


def _from_heading(lines: list[TextLine]) -> list[TextLine]:
    """What is above the heading is dropped, unless some of it belongs to a record."""
    headings = [index for index, line in enumerate(lines) if _HEADING.search(line.folded)]
    if not headings or any(map(_belongs_to_record, lines[: headings[-1]])):
        return lines
    number, written, folded = lines[headings[-1]]
    heading = TextLine(number, written, _HEADING.findall(folded)[0])
    # A newer format may differ in anything, so its version is looked at before all else.
    with at_line(number):
        Header().read(HEADING, heading)
    return [heading, *lines[headings[-1] + 1 :]]


def _belongs_to_record(line: TextLine) -> bool:
    """Whether to pass over a line would be to lose part of a game. Mark may sign his mail."""
    key = key_of(line.folded)
    if key is None:
        first_move = BETWEEN_MOVES.split(line.folded)[0].strip()
        return is_notation(first_move) or line.folded in (
            EDITION_CLOSING,
            POSITION_CLOSING,
            CLOSING,
        )
    header = Header()
    try:
        header.read(key, line)
    except BurgundyError:
        return False
    return all(mark.kind in KNOWN_KINDS for mark in header.marks)


def _check_closed(inside: list[TextLine], below: list[TextLine]) -> None:
    if not any(key_of(line.folded) == HEADING for line in inside):
        with at_line(inside[0].number if inside else 1):
            check_decoded(inside[0].folded if inside else "")
            raise RecordError("record_lacks_heading")
    if extra := next(filter(_belongs_to_record, below), None):
        with at_line(extra.number):
            text = excerpt(extra.written)
            raise RecordError("record_after_closing", text=text)


def _check_typed(lines: list[TextLine]) -> None:
    """A record that states its length was saved, and has to have its last line."""
    has_length = any(key_of(line.folded) == "length" for line in lines)
    text = " ".join(line.folded for line in lines)
    if has_length or any(start.startswith(text) for start in _STARTS_OF_SAVED):
        with at_line(lines[-1].number):
            raise RecordError("record_cut_short")
