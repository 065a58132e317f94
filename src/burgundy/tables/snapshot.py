"""What one viewer may know of a table. All that is shown of a game in play comes through it."""

from collections.abc import Sequence
from functools import cached_property

from burgundy.game.event import Event
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.match.again import stopped_early
from burgundy.tables.modes.mode import Button, Caution
from burgundy.tables.result import Result, SeatInfo
from burgundy.tables.table import Table, Who
from burgundy.words import Words


class Snapshot:
    """A table as one viewer may know it. Other seats' hands and drafts are not in it.

    `log_from` is the number of events that the viewer already has.
    """

    def __init__(self, table: Table, who: Who, log_from: int = 0) -> None:
        self._table = table
        self._match = match = table.match
        self.my_seats = table.seats_of(who)
        self.playing = tuple(seat for seat in self.my_seats if not match.seats[seat].played_by)
        self._waits_for_me = table.to_move in self.playing
        self.seat = self._shown_seat(who)
        self.to_move = table.to_move
        self.hand_over = self.to_move if self.seat is None and self._waits_for_me else None
        self.my_turn = self._waits_for_me and self.seat == self.to_move
        self._sees_draft = table.over or self.seat == self.to_move
        self._game = match.game if self._sees_draft else match.playthrough.settled
        self._wanted_log_from = log_from

        self.id = table.id
        self.version = table.version
        self.revision = table.revision
        self.mode = table.mode
        self.over = table.over
        self.shared = table.shared
        self.free_undo = match.practice
        self.marks = match.marks
        self.hints_allowed = table.hints_allowed
        self.edition = self._game.edition
        self.rematch_id = table.rematch_id
        self.to_beat = table.to_beat
        self.is_creator = table.created_by(who)

    @cached_property
    def view(self) -> View:
        """The game as the shown seat, or a spectator, knows it."""
        return self._game.view(self.seat)

    @cached_property
    def legal_moves(self) -> Sequence[Move]:
        """The viewer's moves; none unless it is their turn."""
        return self.view.legal_moves() if self.my_turn else ()

    @property
    def hinted(self) -> bool:
        return self._match.hinted

    @property
    def chosen_seed(self) -> bool:
        return self._match.chosen_seed

    @property
    def can_undo(self) -> bool:
        """Whether the viewer can take a move back."""
        return (
            not self.over
            and (self.free_undo or self.my_turn)
            and self._match.can_undo(self.playing)
        )

    @property
    def moves(self) -> Sequence[Move]:
        """The moves that the viewer may know."""
        playthrough = self._match.playthrough
        return playthrough.moves if self._sees_draft else playthrough.settled_moves

    @property
    def movers(self) -> Sequence[int]:
        """The seat that made each of `moves`."""
        return self._match.playthrough.movers[: len(self.moves)]

    @property
    def events(self) -> Sequence[Event]:
        """The log as far as the viewer may know it."""
        playthrough = self._match.playthrough
        return playthrough.events if self._sees_draft else playthrough.settled_events

    @property
    def settled_events(self) -> int:
        """How many of `events` can never be undone."""
        return 0 if self.free_undo else len(self._match.playthrough.settled_events)

    @property
    def log_from(self) -> int:
        """How many of `events` need not be sent again."""
        return max(0, min(self._wanted_log_from, self.settled_events))

    @property
    def hands(self) -> dict[int, Sequence[str]]:
        """With open hands, the hand of each seat on this device."""
        shown = self.my_seats if self._match.open_hands else ()
        return {seat: self._game.view(seat).players[seat].hand or () for seat in shown}

    @cached_property
    def result(self) -> Result:
        return self._table.result(self.my_seats)

    @property
    def seats(self) -> tuple[SeatInfo, ...]:
        """Who sits where."""
        return self.result.seats

    @property
    def counts(self) -> bool:
        """Whether the shown seat's game counts."""
        return not self.result.why_not(self.seats[self.seat or 0])

    def can_be_freed(self, seat: int) -> bool:
        return self._table.can_be_freed(seat)

    def hint_warning(self, words: Words) -> Caution | None:
        """What a hint would cost, if anything."""
        warning = None if self.hinted else self.mode.hint_warning(words)
        return warning if warning and self.counts else None

    def offers(self, rematch: Button, words: Words) -> list[Button]:
        """What the mode offers next. Only a finished game has no secrets from it."""
        return self.mode.offers(self._match, rematch, words) if self.over and self.my_seats else []

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, resignations counted."""
        return tuple(seat.number for seat in self.seats if seat.won)

    @property
    def invite(self) -> str | None:
        """The invitation, for the creator while a seat is open."""
        wanted = self.is_creator and not self.over and any(seat.open for seat in self._match.seats)
        return self._table.invite if wanted else None

    @property
    def seed(self) -> int | None:
        """The seed, once the table is over."""
        return self._game.seed if self.over else None

    @property
    def can_keep_playing(self) -> bool:
        """Whether "keep playing" has anything left to play."""
        return self.over and stopped_early(self._match)

    @property
    def viewpoint(self) -> tuple[object, ...]:
        """Equal for two snapshots that tell the very same."""
        return (self.id, self.revision, self.seat, self.my_seats, self.is_creator, self.log_from)

    def _shown_seat(self, who: Who) -> int | None:
        table = self._table
        candidates = self.playing or self.my_seats
        if not candidates:
            return None
        if len(candidates) == 1 or table.over:
            return candidates[0]
        if self._waits_for_me and (self._match.open_hands or who.seat == table.to_move):
            return table.to_move
        return candidates[0] if self._match.open_hands else None
