"""What records and edition files share: numbered lines, names in quotes, and errors on a line."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from burgundy.game.errors import BurgundyError
from burgundy.game.plain_text import decode, fold, split_lines, without_comment

# Saved lines are no longer than this, so that a mail's 72 columns hold them when they are quoted.
LINE_WIDTH = 70

# A pattern for a name in quotes. Only straight ones know escapes.
QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|[“”＂][^“”＂]*[“”＂]|「[^」]*」|『[^』]*』)"""

# A mail's `>` quoting, and a chat's code fence, which may name a language if it stands alone.
_MARGIN = re.compile(r"[\s>]*(?:``` ?\w*\s*$|```)?")

# `blaming`, with its error and code filled in.
AtLine = Callable[[int], AbstractContextManager[None]]


class TextLine(NamedTuple):
    """A line that says something. Names are cut from `written`; all else is read from `folded`."""

    number: int
    written: str
    folded: str


def read_lines(content: str | bytes, error: type[BurgundyError]) -> list[TextLine]:
    """The lines of a file or a message, but for blank ones and comments."""
    text = decode(content)
    lines = []
    for number, whole in enumerate(split_lines(text), start=1):
        written = _MARGIN.sub("", whole, count=1).rstrip().removesuffix("```")
        if folded := without_comment(fold(written)):
            lines.append(TextLine(number, written, folded))
    if any("\x00" in line.folded for line in lines):
        raise error("not_text")
    return lines


def fill(pieces: Iterable[str], width: int = LINE_WIDTH) -> list[str]:
    """Short lines that hold the pieces, with spaces between them. No piece is broken."""
    lines: list[str] = []
    for piece in pieces:
        if lines and len(lines[-1]) + len(piece) < width:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines


@contextmanager
def blaming(line: int, error: type[BurgundyError], code: str) -> Iterator[None]:
    """Raise whatever goes wrong inside as an `error` with this line, and the `cause`."""
    try:
        yield
    except BurgundyError as fault:
        raise error(code, line=line, cause=fault.as_cause()) from fault
