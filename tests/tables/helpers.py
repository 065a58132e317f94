"""Short ways to seat people and make their moves."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from burgundy.game.errors import BurgundyError
from burgundy.tables.live import playing
from burgundy.tables.live.opening import open_table
from burgundy.tables.live.playing import look
from burgundy.tables.live.seating import join
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.table import SeatPlan, Who
from tests.web.helpers import eventually, plain_move

ANN, BEN, CAI = Who("ann"), Who("ben"), Who("cai")
WATCHER = Who("someone else")


def solo(service: TableService, who: Who = ANN, **options) -> str:
    return open_table(service, who.visitor, [SeatPlan("Ann")], **options).table.id


def against_bot(service: TableService, bot: str = "random", **options) -> str:
    return open_table(
        service, ANN.visitor, [SeatPlan("Ann"), SeatPlan(bot=bot)], **options
    ).table.id


def by_link(service: TableService, *guests: Who, **options) -> str:
    """A table of Ann's, at which each guest has taken a seat."""
    plans = [SeatPlan("Ann"), *(SeatPlan(open=True) for _ in guests)]
    table = open_table(service, ANN.visitor, plans, **options).table
    for guest in guests:
        join(service, table.id, guest.visitor, table.invite, guest.visitor.title())
    return table.id


def move(service: TableService, table_id: str, who: Who, notation: str, version: int) -> Snapshot:
    return Snapshot(playing.move(service, table_id, who, [notation], version), who)


def undo(service: TableService, table_id: str, who: Who, version: int) -> Snapshot:
    return Snapshot(playing.undo(service, table_id, who, version), who)


def play(
    service: TableService, table_id: str, who: Who = ANN, notation: str | None = None
) -> Snapshot:
    """Play one move, by default a plain one."""
    seen = look(service, table_id, who)
    return move(service, table_id, who, notation or plain_move(seen.legal_moves), seen.version)


def play_turn(service: TableService, table_id: str, who: Who = ANN) -> Snapshot:
    while (seen := play(service, table_id, who)).moves[-1] != "end":
        pass
    return seen


def wait_for_turn(service: TableService, table_id: str, who: Who = ANN) -> Snapshot:
    def my_turn_or_over() -> Snapshot | None:
        seen = look(service, table_id, who)
        return seen if seen.my_turn or seen.over else None

    return eventually(my_turn_or_over)


def play_out(service: TableService, table_id: str, who: Who = ANN) -> Snapshot:
    """Make plain moves until the table is over."""
    while not (seen := wait_for_turn(service, table_id, who)).over:
        play_turn(service, table_id, who)
    return seen


@contextmanager
def refused(code: str) -> Iterator[None]:
    with pytest.raises(BurgundyError) as caught:
        yield
    assert caught.value.code == code
