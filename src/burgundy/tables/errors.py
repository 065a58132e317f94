"""The ways in which a table says no. The class tells the kind, the code tells the cause."""

from burgundy.match.errors import MatchError


class TableError(MatchError):
    """Any of them."""


class NotFound(TableError):
    """There is no such table or link."""


class NoSeat(TableError):
    """The caller showed nothing that opens a seat."""


class NotYours(TableError):
    """The caller is known, but this is for someone else to do."""


class Conflict(TableError):
    """The table is no longer, or not yet, in the state that the request needs."""


class Invalid(TableError):
    """The request can never be granted as it stands."""


class TooMany(TableError):
    """The caller has passed a limit, and may try again later."""


class Unavailable(TableError):
    """The server cannot do this now, through no fault of the caller."""


class Damaged(TableError):
    """A stored game cannot be read by this release."""
