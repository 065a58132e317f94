"""A hosted match: whose it is, and who may sit where. A change makes a new value."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from burgundy.match.match import Match
from burgundy.match.results import Result, results
from burgundy.tables.errors import NoSeat
from burgundy.tables.keys import hashed, new_table_id

Kind = Literal["game", "daily", "practice", "tutorial", "imported", "puzzle"]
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


@dataclass(frozen=True, repr=False)
class Owner:
    """Whose a person's seat is."""

    visitor_id: str
    token_hash: str
    invited: bool = False
    """The seat is kept for them in a rematch that they have not accepted yet."""
    player_id: str | None = None
    """Which of the visitor's players the result belongs to."""


@dataclass(frozen=True, repr=False)
class Table:
    """All that is known of a hosted match, secrets included. Show people a `Snapshot` instead."""

    kind: Kind
    creator_id: str
    match: Match
    owners: tuple[Owner | None, ...]
    id: str = field(default_factory=new_table_id)
    listed_for: frozenset[str] = frozenset()
    """The visitors in whose lists it stands."""
    shared: bool = False
    invite: str | None = None
    hints_allowed: bool = True
    daily_date: str | None = None
    source_id: str | None = None
    rematch_id: str | None = None
    errand: str | None = None
    """What it was opened for, such as `stage:7`. Anyone who watches may read it."""
    version: int = 0
    revision: int = 0
    created_at: float = field(default_factory=time.time)
    updated_at: float = field(default_factory=time.time)

    @property
    def ended(self) -> Ending | None:
        """How it finished. Nobody plays on an imported record, even an unfinished one."""
        if self.match.over:
            return "played" if self.match.game.over else "resigned"
        return "imported" if self.kind == "imported" else None

    @property
    def over(self) -> bool:
        return self.ended is not None

    @property
    def to_move(self) -> int | None:
        """The seat that the table waits for."""
        return None if self.over else self.match.to_move

    @property
    def bot_to_move(self) -> str | None:
        """The bot that the table waits for."""
        return None if self.over else self.match.bot_to_move

    @property
    def results(self) -> tuple[Result, ...]:
        """By seat. They are empty until the table is over."""
        return results(self.match) if self.over else (Result(),) * len(self.owners)

    def seats_of(self, who: Who) -> tuple[int, ...]:
        """The caller's seats. A token must open one."""
        owned = [(seat, owner) for seat, owner in enumerate(self.owners) if owner]
        if who.token is None:
            return tuple(seat for seat, owner in owned if owner.visitor_id == who.visitor)
        token_hash = hashed(who.token)
        if opened := tuple(seat for seat, owner in owned if owner.token_hash == token_hash):
            return opened
        raise NoSeat("wrong_token")

    def visitor_of(self, who: Who) -> str | None:
        """The caller's visitor: for a token, the one whose seat it opens."""
        owner = None if who.token is None else self.owners[self.seats_of(who)[0]]
        return owner.visitor_id if owner else who.visitor

    def created_by(self, who: Who) -> bool:
        """Whether the caller made this table, or bears a token of the one who did."""
        return self.visitor_of(who) == self.creator_id

    def can_be_freed(self, seat: int) -> bool:
        """Whether a seat is a guest's, and nothing has been done in it that cannot be undone."""
        owner, progress = self.owners[seat], self.match.progress
        is_guests = owner is not None and owner.visitor_id != self.creator_id
        has_moved = seat in progress.movers[: len(progress.settled_moves)]
        is_vacated = self.match.seats[seat].stand_in is not None
        return self.shared and is_guests and not (self.over or has_moved or is_vacated)

    def advanced(self, match: Match, steps: int = 1) -> "Table":
        """After moves, an undo or a change of seat, each of which is one version."""
        return replace(self, match=match, version=self.version + steps, updated_at=time.time())

    def played(self, moves: Sequence[str]) -> "Table":
        """After moves of the seat to move. A person who plays has accepted the table."""
        table = self.advanced(self.match.after(moves), len(moves))
        return table if self.to_move is None or self.bot_to_move else table.accepted(self.to_move)

    def accepted(self, seat: int) -> "Table":
        """With a seat's owner at the table, and the table in their list."""
        owner = self.owners[seat]
        return self.owned(seat, replace(owner, invited=False)) if owner else self

    def owned(self, seat: int, owner: Owner | None) -> "Table":
        """With a seat passed to an owner, in whose list it then stands, or to nobody."""
        owners = (*self.owners[:seat], owner, *self.owners[seat + 1 :])
        table = replace(self, owners=owners)
        return table.listed(owner.visitor_id) if owner else table

    def played_by(self, player_ids: Mapping[int, str | None]) -> "Table":
        """With some of the seats that have an owner given to players."""
        owners = (
            replace(owner, player_id=player_ids.get(seat, owner.player_id)) if owner else None
            for seat, owner in enumerate(self.owners)
        )
        return replace(self, owners=tuple(owners))

    def listed(self, visitor: str) -> "Table":
        """In a visitor's list. Puzzles would flood it, and stand in none."""
        if self.kind == "puzzle":
            return self
        return replace(self, listed_for=self.listed_for | {visitor})
