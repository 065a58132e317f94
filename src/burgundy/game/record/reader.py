"""Reads a record, saved or typed, and says on which line a wrong one goes wrong."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import dropwhile
from os import PathLike
from typing import NamedTuple

from burgundy.game.edition.edition import Edition
from burgundy.game.errors import BurgundyError, EditionError, RecordError, excerpt
from burgundy.game.move import normal_notation
from burgundy.game.plain_text import (
    decode,
    fold,
    is_larger,
    read_start,
    split_lines,
    without_comment,
)
from burgundy.game.record.header import Header, no_such_seat
from burgundy.game.record.record import MAX_RECORD_BYTES, Record
from burgundy.game.record.writer import CLOSING, EDITION_CLOSING, EDITION_OPENING, HEADING
from burgundy.game.refusal import play_checked
from burgundy.game.setup import first_position

_BETWEEN_MOVES = re.compile("[,;]")


class _Line(NamedTuple):
    number: int
    written: str
    folded: str


def load_record(path: str | PathLike[str]) -> Record:
    """The record in a file."""
    return parse_record(read_start(path, MAX_RECORD_BYTES))


def parse_record(content: str | bytes) -> Record:
    """The record in `content`, with every move played to check it."""
    lines = _lines(content)
    last_line = lines[-1].number
    _check_format(lines[0])
    lines, is_closed = _without_closing(lines)
    _check_whole(lines, is_closed, last_line)
    header, move_lines = _read_header(lines)
    first_move_line = move_lines[0].number if move_lines else last_line
    with _at_line(first_move_line):
        _check_not_stray(header, move_lines)
        record = header.record()
    for seat, line in header.seat_lines.items():
        with _at_line(line):
            if seat >= record.setup.players:
                raise no_such_seat(seat, record.setup.players)
    moves = [
        (line.number, move.strip())
        for line in move_lines
        for move in _BETWEEN_MOVES.split(line.folded)
        if move.strip()
    ]
    with _at_line(last_line):
        _check_length(header.length, len(moves))
    with _at_line(first_move_line):
        box = record.setup.box
    state = first_position(box, record.setup.origin)
    played = []
    for line, move in moves:
        with _at_line(line):
            _check_not_header(move)
            played.append(play_checked(state, box, move))
    return replace(record, moves=tuple(played))


@contextmanager
def _at_line(line: int) -> Iterator[None]:
    """Give whatever goes wrong inside its line number."""
    try:
        yield
    except BurgundyError as error:
        cause = {"code": error.code, "params": error.params, "sentence": str(error)}
        raise RecordError("record_line", f"line {line}: {error}", line=line, cause=cause) from error


def _lines(content: str | bytes) -> list[_Line]:
    """The lines that say something."""
    if is_larger(content, MAX_RECORD_BYTES):
        limit = MAX_RECORD_BYTES // 1024
        raise RecordError("record_too_large", f"a record may take {limit} KiB at most", limit=limit)
    try:
        text = decode(content)
    except UnicodeError:
        raise RecordError("not_text", "this is not a text file; save it as UTF-8") from None
    lines = [
        _Line(number, written, folded)
        for number, written in enumerate(split_lines(text), start=1)
        if (folded := without_comment(fold(written)))
    ]
    if not lines:
        raise RecordError("record_empty", "the record is empty")
    return lines


def _check_format(first: _Line) -> None:
    """A newer format may differ in anything, so its version is looked at before all else."""
    if re.fullmatch(f"{HEADING} [0-9]+", first.folded):
        with _at_line(first.number):
            Header().read(*first)


def _without_closing(lines: list[_Line]) -> tuple[list[_Line], bool]:
    for index, line in enumerate(lines):
        if line.folded != CLOSING:
            continue
        for extra in lines[index + 1 :]:
            with _at_line(extra.number):
                sentence = f'nothing but comments may follow "{CLOSING}"'
                raise RecordError("record_after_closing", sentence)
        return lines[:index], True
    return lines, False


def _check_whole(lines: list[_Line], is_closed: bool, last_line: int) -> None:
    """A record that states its length was saved, and has to have its first and last lines."""
    keys = [Header.key_of(line.folded) for line in lines]
    if is_closed and "burgundyrecord" not in keys:
        with _at_line(1):
            sentence = f'the record\'s beginning, "{HEADING} 1", is missing'
            raise RecordError("record_lacks_heading", sentence)
    if not is_closed and ("length" in keys or _is_start_of_saved(lines)):
        with _at_line(last_line):
            sentence = f'the record was cut short: its last line, "{CLOSING}", is missing'
            raise RecordError("record_cut_short", sentence)


def _is_start_of_saved(lines: list[_Line]) -> bool:
    return f"{HEADING} 1 length".startswith(" ".join(line.folded for line in lines))


def _check_length(stated: int | None, found: int) -> None:
    if stated is not None and stated != found:
        sentence = (
            f"the record should have {stated} moves but has {found}; "
            'if you changed them yourself, delete its "length" line'
        )
        raise RecordError("record_length", sentence, stated=stated, found=found)


def _read_header(lines: list[_Line]) -> tuple[Header, list[_Line]]:
    """What comes before the moves, and the lines that are left."""
    header = Header()
    remaining = iter(lines)
    for line in remaining:
        if line.folded == EDITION_OPENING:
            _read_edition(header, line, remaining)
        elif Header.key_of(line.folded):
            with _at_line(line.number):
                header.read(*line)
        else:
            return header, [line, *remaining]
    return header, []


def _read_edition(header: Header, opening: _Line, remaining: Iterator[_Line]) -> None:
    block = []
    with _at_line(opening.number):
        header.state_once("edition")
        for line in remaining:
            if line.folded == EDITION_CLOSING:
                break
            block.append(line)
        else:
            sentence = f'"{EDITION_OPENING}" has no "{EDITION_CLOSING}"'
            raise RecordError("record_open_edition", sentence)
    try:
        header.edition = Edition.from_toml("\n".join(line.written for line in block))
    except EditionError as error:
        with _at_line((_line_at_fault(error, block) or opening).number):
            raise _without_line(error) from None


def _line_at_fault(error: EditionError, block: list[_Line]) -> _Line | None:
    """The line of an embedded edition that an error is about, found by its number or its key."""
    if "line" in error.params:
        return block[int(error.params["line"]) - 1]
    table, _, key = error.params.get("key", "").lower().partition(".")
    in_table = dropwhile(lambda line: line.folded != f"[{table}]", block)
    name = re.split(r"\W", key)[0]
    return next((line for line in in_table if line.folded.partition("=")[0].strip() == name), None)


def _without_line(error: EditionError) -> BurgundyError:
    """A syntax error counts lines from the edition's start, which would mislead in a record."""
    if "line" not in error.params:
        return error
    text, reason = error.params["text"], error.params["reason"]
    sentence = f'"{text}" is not valid TOML ({reason})'
    return RecordError("record_edition_syntax", sentence, text=text, reason=reason)


def _check_not_stray(header: Header, move_lines: list[_Line]) -> None:
    """A misspelt key ends the header early; blame that line, not what then seems to be missing."""
    if not move_lines:
        return
    first = move_lines[0]
    try:
        normal_notation(_BETWEEN_MOVES.split(first.folded)[0])
    except BurgundyError:
        if header.seed is None or any(Header.key_of(line.folded) for line in move_lines):
            text = excerpt(first.written)
            sentence = f'"{text}" is neither a move nor a line such as "seed: 7"'
            raise RecordError("record_stray_line", sentence, text=text) from None


def _check_not_header(move: str) -> None:
    if Header.key_of(move) or move == EDITION_OPENING:
        text = excerpt(move)
        raise RecordError("record_late_header", f'"{text}" must come before the moves', text=text)
