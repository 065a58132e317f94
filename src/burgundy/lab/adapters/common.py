"""What the adapters share besides the encoding: seeds, and rendering."""

import numpy as np

from burgundy.game.game import View
from burgundy.game.seeds import MAX_SEED

RENDER_MODES = ["ansi", "human"]


def next_seed(generator: np.random.Generator) -> int:
    """The seed of a game that was reset without one."""
    return int(generator.integers(MAX_SEED, dtype=np.uint64, endpoint=True))


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {mode!r}")
    return mode


def render(view: View, mode: str | None) -> str | None:
    """`ansi` returns the text, and `human` prints it."""
    if mode == "human":
        print(view, end="\n\n")
    return str(view) if mode == "ansi" else None
