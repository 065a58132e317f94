"""The Castles of Burgundy: The Card Game, unofficially: the public Python API."""

from typing import TYPE_CHECKING

from burgundy.lazy_names import lazy_names

if TYPE_CHECKING:
    from burgundy.ai import Bot, make_bot
    from burgundy.game.edition.edition import Edition
    from burgundy.game.errors import (
        BurgundyError,
        EditionError,
        IllegalMove,
        MalformedMove,
        OptionError,
        PositionError,
        RecordError,
    )
    from burgundy.game.event import Event
    from burgundy.game.game import Game, View
    from burgundy.game.move import Move
    from burgundy.game.options import HeadStart, Options
    from burgundy.game.parts import Score

__all__ = [
    "Bot",
    "BurgundyError",
    "Edition",
    "EditionError",
    "Event",
    "Game",
    "HeadStart",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "OptionError",
    "Options",
    "PositionError",
    "RecordError",
    "Score",
    "View",
    "make_bot",
]

# Names load on first use, because importing numba would slow down `burgundy --help`.
_HOMES = {
    "ai": ("Bot", "make_bot"),
    "game.edition.edition": ("Edition",),
    "game.errors": (
        *("BurgundyError", "EditionError", "IllegalMove", "MalformedMove"),
        *("OptionError", "PositionError", "RecordError"),
    ),
    "game.event": ("Event",),
    "game.game": ("Game", "View"),
    "game.move": ("Move",),
    "game.options": ("HeadStart", "Options"),
    "game.parts": ("Score",),
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for a real one.
    __getattr__, __dir__ = lazy_names(__name__, _HOMES)
