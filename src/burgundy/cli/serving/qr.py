"""A QR code in a terminal."""

import sys

import segno

_QUIET_ZONE = 2
_BLACK_ON_WHITE = "\x1b[30;107m"
_PLAIN = "\x1b[0m"
# By whether the upper and the lower module are dark.
_HALF_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def show_qr_code(text: str) -> None:
    """Print a code that reads on a dark or light terminal, and in one without block letters."""
    code = segno.make(text, micro=False)
    if not sys.stdout.encoding.lower().startswith("utf"):
        code.terminal(border=_QUIET_ZONE)
        return
    rows = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]
    rows.append([0] * len(rows[0]))  # A code has an odd number of rows.
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(_HALF_BLOCKS[pair] for pair in zip(upper, lower, strict=True))
        print(f"{_BLACK_ON_WHITE}{line}{_PLAIN}" if sys.stdout.isatty() else line, flush=True)
