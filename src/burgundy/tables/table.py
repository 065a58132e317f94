"""A table and its seats. Both are values: a change makes a new one."""

import time
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from burgundy.game.game import Game
from burgundy.game.record import marks, record
from burgundy.game.record.marks import Mark
from burgundy.match.progress import Progress
from burgundy.tables.errors import NoSeat
from burgundy.tables.keys import hashed, new_seed

Kind = Literal["game", "daily", "practice", "tutorial", "imported"]
Ending = Literal["played", "resigned", "imported"]


@dataclass(frozen=True)
class SeatPlan:
    """What a seat of a new table is to be: the creator's, a bot's, or open to an invitation."""

    name: str | None = None
    bot: str | None = None
    open: bool = False


@dataclass(frozen=True)
class Who:
    """Who is asking: a browser's visitor, or the bearer of one seat's token.

    `seat` is the player who has the device in hand, when a visitor has several seats.
    """

    visitor: str | None = None
    token: str | None = field(default=None, repr=False)
    seat: int | None = None


@dataclass(frozen=True)
class Seat:
    """One seat. A person's has a visitor and a token; `stand_in` is a bot playing it for them."""

    number: int
    name: str | None = None
    bot: str | None = None
    stand_in: str | None = None
    visitor_id: str | None = field(default=None, repr=False)
    token_hash: str | None = field(default=None, repr=False)
    resigned: bool = False
    bot_seed: int = field(default_factory=new_seed, repr=False)

    @property
    def open(self) -> bool:
        """Whether the seat waits for someone with the invitation."""
        return self.bot is None and self.visitor_id is None

    @property
    def played_by(self) -> str | None:
        """The bot that makes this seat's moves, if one does."""
        return self.bot or self.stand_in


@dataclass(frozen=True, repr=False)
class Table:
    """All that is known of a hosted game, secrets included. Show people a `Snapshot` instead."""

    id: str
    kind: Kind
    creator_id: str
    seats: tuple[Seat, ...]
    progress: Progress
    marks: tuple[Mark, ...] = ()
    shared: bool = False
    invite: str | None = None
    open_hands: bool = False
    hints_allowed: bool = True
    daily_date: str | None = None
    source_id: str | None = None
    rematch_id: str | None = None
    ended: Ending | None = None
    version: int = 0
    revision: int = 0
    created_at: float = field(default_factory=time.time)
    updated_at: float = field(default_factory=time.time)

    @property
    def game(self) -> Game:
        """The game, draft included. Copy it before playing on it."""
        return self.progress.game

    @property
    def over(self) -> bool:
        """Whether the table is finished, which a resignation can do before the game is."""
        return self.ended is not None

    @property
    def to_move(self) -> int | None:
        """The seat that the table waits for."""
        return None if self.over else self.game.to_move

    @property
    def bot_to_move(self) -> str | None:
        """The bot that the table waits for."""
        seat = self.to_move
        return None if seat is None else self.seats[seat].played_by

    @property
    def practice(self) -> bool:
        """Whether any move may be undone, and the result is kept apart."""
        return self.kind in ("practice", "tutorial")

    @property
    def hinted(self) -> bool:
        """Whether anyone has taken a hint."""
        return self.has_mark(marks.HINTS)

    @property
    def chosen_seed(self) -> bool:
        """Whether someone may have known the deal beforehand."""
        return self.has_mark(marks.CHOSEN_SEED)

    def has_mark(self, kind: str, seat: int | None = None) -> bool:
        """Whether there is such a mark: on `seat`, or anywhere."""
        return any(mark.kind == kind and seat in (None, mark.seat) for mark in self.marks)

    def seats_of(self, who: Who) -> tuple[Seat, ...]:
        """The caller's seats. A token must open one."""
        if who.token is None:
            visitor = who.visitor
            return tuple(seat for seat in self.seats if visitor and seat.visitor_id == visitor)
        token_hash = hashed(who.token)
        if opened := tuple(seat for seat in self.seats if seat.token_hash == token_hash):
            return opened
        raise NoSeat("wrong_token")

    def created_by(self, who: Who) -> bool:
        """Whether the caller made this table, or bears a token of the one who did."""
        if who.token is None:
            return who.visitor == self.creator_id
        return self.seats_of(who)[0].visitor_id == self.creator_id

    def moved(self, progress: Progress, steps: int = 1) -> "Table":
        """The table after moves or an undo, each of which is one version."""
        return replace(
            self,
            progress=progress,
            ended="played" if progress.game.over else None,
            version=self.version + steps,
            updated_at=time.time(),
        )

    def reseated(self, number: int, **changes: Any) -> "Table":
        """The table, one version on, after a change to one seat."""
        seats = tuple(
            replace(seat, **changes) if seat.number == number else seat for seat in self.seats
        )
        return replace(self, seats=seats, version=self.version + 1, updated_at=time.time())

    def marked(self, kind: str, seat: int, detail: str | None = None) -> "Table":
        """The table with a mark at the present move."""
        mark = Mark(kind, seat, len(self.game.moves), detail)
        return replace(self, marks=(*self.marks, mark))

    def to_record(self) -> record.Record:
        """The record, which holds the seed."""
        seats = (record.Seat(seat.name, seat.bot) for seat in self.seats)
        return record.Record(self.game.setup, tuple(seats), self.game.moves, self.marks)
