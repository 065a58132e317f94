"""Why a build stopped."""

from burgundy.game.errors import BurgundyError
from burgundy.words import Words


def problem(code: str, /, **params: object) -> BurgundyError:
    """An error that the `pocket` catalogue words."""
    return BurgundyError(code, Words().say(f"error.{code}", **params), **params)
