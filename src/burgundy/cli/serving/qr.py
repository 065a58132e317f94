"""A QR code in a terminal."""

import os
import sys

import segno
from rich.console import Console
from rich.text import Text

_QUIET_ZONE = 2
_BLACK_ON_WHITE = "\x1b[30;107m"
_PLAIN = "\x1b[0m"
_PAPERS = {0: "on bright_white", 1: "on black"}
# By whether the upper and the lower module are dark.
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def show_qr_code(text: str) -> None:
    """Print a code that reads on a dark or light terminal, and in one without block letters."""
    code = segno.make(text, micro=False)
    rows = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]
    if _has_narrow_blocks():
        _draw_with_blocks(rows)
    else:
        _draw_with_spaces(rows)


def _has_narrow_blocks() -> bool:
    """Windows' classic console claims UTF-8, yet in Chinese it draws blocks two columns wide."""
    is_classic_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    return sys.stdout.encoding.lower().startswith("utf") and not is_classic_console


def _draw_with_spaces(rows: list[list[int]]) -> None:
    # Rich colours a console that knows no escape codes, too. Here colour is no ornament.
    console = Console(color_system="standard", no_color=False)
    for row in rows:
        console.print(Text.assemble(*(("  ", _PAPERS[dark]) for dark in row)), soft_wrap=True)


def _draw_with_blocks(rows: list[list[int]]) -> None:
    rows = [*rows, [0] * len(rows[0])]  # A code has an odd number of rows.
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        print(f"{_BLACK_ON_WHITE}{line}{_PLAIN}" if sys.stdout.isatty() else line, flush=True)
