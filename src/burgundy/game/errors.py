"""Errors that carry a code and its parameters, so that they can be put into any language."""

from typing import Any

from burgundy.phrases.errors import tell_error_in_full
from burgundy.phrases.nouns import Nouns


class BurgundyError(ValueError):
    """Input that cannot be used. `str(error)` is an English sentence that names the cause."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def sentence(self) -> str:
        """The catalogues' `error.<code>`. They are read only now: most errors are never told."""
        return tell_error_in_full(Nouns(), self.code, self.params)

    def __str__(self) -> str:
        return self.sentence

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.sentence!r})"

    def as_cause(self) -> dict[str, Any]:
        """Plain JSON, for the `cause` among the params of an error that this one led to."""
        return {"code": self.code, "params": self.params, "sentence": self.sentence}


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
