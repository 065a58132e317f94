"""Take a seat, give it up, and pass it to a bot and back."""

import math
import time
from dataclasses import dataclass, field, replace

from burgundy.game.record import marks
from burgundy.tables.errors import Conflict, Invalid, NoSeat, NotYours
from burgundy.tables.keys import hashed, new_secret, same_secret
from burgundy.tables.opening import checked_name, require_bot
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import idle_at
from burgundy.tables.table import Seat, Table, Who

_FEWEST_TO_PLAY_ON = 2


@dataclass(frozen=True)
class Joined:
    """The seat that was taken. There is no token if the visitor already had it."""

    table: Table
    seat: int
    token: str | None = field(repr=False)


def join(
    service: TableService,
    table_id: str,
    visitor: str,
    invite: str,
    name: str | None,
    another: bool = True,
) -> Joined:
    """Take the first open seat. Without `another`, a visitor who has a seat takes no more."""
    name = checked_name(name)
    token = new_secret()

    def sit(table: Table) -> Table:
        if table.invite is None or not same_secret(invite, table.invite):
            raise NotYours("wrong_invite")
        if not another and table.seats_of(Who(visitor)):
            return table
        _require_in_play(table)
        seat = next((seat for seat in table.seats if seat.open), None)
        if seat is None:
            raise Conflict("table_full")
        return table.reseated(
            seat.number, name=name or seat.name, visitor_id=visitor, token_hash=hashed(token)
        )

    table = service.store.change(table_id, sit)
    for seat in table.seats:
        if seat.token_hash == hashed(token):
            return Joined(table, seat.number, token)
    return Joined(table, table.seats_of(Who(visitor))[0].number, None)


def claim(service: TableService, table_id: str, visitor: str, token: str) -> Table:
    """Move a seat to the browser that opened its link. Tokens go on working as before."""

    def move_seat(table: Table) -> Table:
        (seat,) = table.seats_of(Who(token=token))
        if seat.visitor_id == visitor:
            return table
        # Nobody else can tell, so a move that is on its way must not become stale.
        return replace(table, seats=table.reseated(seat.number, visitor_id=visitor).seats)

    return service.store.change(table_id, move_seat)


def resign(service: TableService, table_id: str, who: Who) -> Table:
    """Give up `who.seat`, or else all of one's seats. A bot plays on if two others remain."""

    def give_up(table: Table) -> Table:
        leaving = [seat for seat in _own_seats(table, who, who.seat) if not seat.resigned]
        if not leaving:
            return table
        _require_in_play(table)
        for seat in leaving:
            table = table.reseated(seat.number, resigned=True).marked(marks.RESIGNED, seat.number)
        if sum(not seat.resigned for seat in table.seats) < _FEWEST_TO_PLAY_ON:
            return replace(table, ended="resigned")
        for seat in leaving:
            played_on = _with_stand_in(table, seat, seat.stand_in or service.bots.stand_in)
            table = replace(played_on, version=table.version)
        return table

    return service.store.change(table_id, give_up)


def hand_to_bot(
    service: TableService, table_id: str, who: Who, seat: int, bot: str | None = None
) -> Table:
    """As the creator, give an open seat to a bot for good, or an idle one until it is wanted."""
    level = bot or service.bots.stand_in
    require_bot(service, level)

    def hand_over(table: Table) -> Table:
        if not table.created_by(who):
            raise NotYours("creator_only")
        _require_in_play(table)
        if not 0 <= seat < len(table.seats):
            raise Invalid("no_such_seat", seat=seat)
        chosen = table.seats[seat]
        if chosen.played_by:
            return table
        if chosen.open:
            return table.reseated(seat, bot=level, name=None)
        _require_idle(service, table, chosen)
        return _with_stand_in(table, chosen, level)

    return service.store.change(table_id, hand_over)


def take_back(service: TableService, table_id: str, who: Who, seat: int | None = None) -> Table:
    """Take one's seat back from the bot that stood in."""

    def sit_again(table: Table) -> Table:
        own = _own_seats(table, who, seat)
        _require_in_play(table)
        if all(each.resigned for each in own):
            raise Conflict("seat_resigned")
        for each in own:
            if each.stand_in and not each.resigned:
                table = table.reseated(each.number, stand_in=None)
                table = table.marked(marks.SEAT_TAKEN_BACK, each.number)
        return table

    return service.store.change(table_id, sit_again)


def _own_seats(table: Table, who: Who, only: int | None) -> list[Seat]:
    own = [seat for seat in table.seats_of(who) if only in (None, seat.number)]
    if not own:
        raise NotYours("not_your_seat") if who.visitor or who.token else NoSeat("token_needed")
    return own


def _with_stand_in(table: Table, seat: Seat, bot: str) -> Table:
    # A mark's detail is one plain word, which the name of someone's own bot need not be.
    detail = bot if bot.isascii() and bot.isalnum() else None
    return table.reseated(seat.number, stand_in=bot).marked(
        marks.BOT_TOOK_OVER, seat.number, detail
    )


def _require_in_play(table: Table) -> None:
    if table.over:
        raise Conflict("table_over")


def _require_idle(service: TableService, table: Table, seat: Seat) -> None:
    moment = idle_at(table, seat, service.limits.idle_time)
    if moment is None:
        raise Conflict("seat_not_waited_for")
    if moment > time.time():
        raise Conflict("seat_not_idle", seconds=math.ceil(moment - time.time()))
