"""What the application needs of whatever runs it. It makes no thread of its own."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from typing import Protocol, TypeVar

_INSTANT = 0.001

Answer = TypeVar("Answer")

Clock = Callable[[], float]
"""Seconds since 1970. The application reads the time nowhere else."""


def later_than(earlier: float, now: float) -> float:
    """Now, unless the clock was set back: what follows must never seem to have come first.

    Games are told apart by their moments, so even then no two readings give the same one.
    """
    return max(now, earlier + _INSTANT * (1 + now % 1))


class Lane(Enum):
    """Kinds of work. Where a host can see to it, none waits behind another."""

    REQUESTS = auto()  # whatever asks the database
    MOVES = auto()  # a tap: it may refuse, but only before it writes
    QUICK = auto()  # a quick bot's turn
    THINKING = auto()  # a deep bot's turn, or a hint
    SLOW = auto()  # one step of a review, or the AI's game on a deal
    FILES = auto()  # one step of saving or adding a file of games


class Hosted(Protocol):
    """What a host may ask and tell the application, from any thread."""

    def resume_bots(self, *, every: bool) -> None:
        """Take up bots' turns that were left behind, or with `every` all that wait."""

    def table_heard(self, notice: str) -> None:
        """Another worker has changed a table."""

    def presence_heard(self, message: str) -> None:
        """Another worker has said who is connected to it."""

    def news_missed(self) -> None:
        """Anything may have changed without a word."""


class Host(Protocol):
    """Runs the application's work, and carries news between its workers."""

    @property
    def is_alone(self) -> bool:
        """Whether no other worker can share the database."""

    def run(self, lane: Lane, work: Callable[[], Answer]) -> Future[Answer]:
        """Queue work, with the caller's context variables. Raises `Unavailable` if it cannot."""

    def is_full(self, lane: Lane) -> bool:
        """Whether more work would be refused."""

    def tell_presence(self, message: str) -> None:
        """Pass a message on to the other workers' `presence_heard`. This may block."""

    def start(self, application: Hosted) -> None:
        """Begin to resume bots, and to pass on news."""

    def stop(self) -> None:
        """Drop the work that waits, and finish what has begun."""
