"""Errors that carry a code and its parameters, so that they can be put into any language."""

from typing import Any


class BurgundyError(ValueError):
    """Input that cannot be used. `str(error)` is an English sentence that names the cause."""

    def __init__(self, code: str, sentence: str, /, **params: Any) -> None:
        super().__init__(sentence)
        self.code = code
        self.sentence = sentence
        self.params = params

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.sentence), self.__dict__


class IllegalMove(BurgundyError):
    """A move that the rules do not allow now. The game is unchanged."""


class MalformedMove(IllegalMove):
    """Text that is no move in any position."""


class EditionError(BurgundyError):
    """An edition with a wrong key or value. `params["key"]` names the key, where there is one."""


class RecordError(BurgundyError):
    """A record that cannot be read or played."""


class PositionError(BurgundyError):
    """A position that cannot be read, or that no game could reach."""


class OptionError(BurgundyError):
    """A player count, seed, seat or option that is out of bounds."""


_EXCERPT_LENGTH = 60


def excerpt(value: object) -> str:
    """Somebody's input, short and with no control characters, to quote in an error."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to print a number of thousands of digits.
        text = "..."
    shown = "".join(map(_shown, text[:_EXCERPT_LENGTH]))
    return shown + "..." if len(text) > _EXCERPT_LENGTH else shown


def _shown(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"
