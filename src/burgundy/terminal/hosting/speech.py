"""What a starting server says, in the system's language."""

import sys
from typing import TextIO

from burgundy.game.plain_text import printable
from burgundy.words import Words
from burgundy.words.languages import system_language

_QUIET_ZONE = 2
_BLACK_ON_WHITE = "\x1b[30;107m"
_PLAIN = "\x1b[0m"
# By whether the upper and the lower module are dark.
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def tell(key: str, **params: object) -> None:
    """Print one message."""
    _write(Words(system_language()).say(key, **params), sys.stdout)


def complain(error: Exception) -> None:
    """Print an error's sentence."""
    _write(Words(system_language()).error(error), sys.stderr)


def show_qr_code(text: str) -> None:
    """Print a code that reads on a dark or light terminal, and in one without block letters."""
    import segno

    code = segno.make(text, micro=False)
    if not sys.stdout.encoding.lower().startswith("utf"):
        code.terminal(border=_QUIET_ZONE)
        return
    rows = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]
    rows.append([0] * len(rows[0]))  # A code has an odd number of rows.
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        print(f"{_BLACK_ON_WHITE}{line}{_PLAIN}" if sys.stdout.isatty() else line, flush=True)


def _write(text: str, stream: TextIO) -> None:
    encoding = stream.encoding or "utf-8"
    print(printable(text).encode(encoding, "replace").decode(encoding), file=stream, flush=True)
