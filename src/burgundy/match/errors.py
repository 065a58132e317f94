"""A refusal that the catalogues put into words."""

from burgundy.game.errors import BurgundyError
from burgundy.words import Words


class MatchError(BurgundyError):
    """Its sentence is the catalogue's `error.<code>`."""

    def __init__(self, code: str, **params: str | int) -> None:
        super().__init__(code, Words("en").say(f"error.{code}", **params), **params)
