"""Why a match says no."""

from burgundy.game.errors import BurgundyError


class MatchError(BurgundyError):
    """What the people at a game may not do, though the rules of the cards say nothing of it."""
