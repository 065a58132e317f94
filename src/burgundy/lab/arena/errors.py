"""Why a run stops."""

from burgundy.game.errors import BurgundyError


class ArenaError(BurgundyError):
    """A run that cannot go on, through no move of a bot."""


def cannot_run(cause: object) -> ArenaError:
    return ArenaError("arena_cannot_run", why=str(cause))
