"""Short ways to seat people and make their moves."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from burgundy.game.errors import BurgundyError
from burgundy.game.pad import Column, Pad
from burgundy.tables.household import Player
from burgundy.tables.live import opening, playing
from burgundy.tables.live.opening import open_table
from burgundy.tables.live.playing import look
from burgundy.tables.live.seating import join
from burgundy.tables.people import players
from burgundy.tables.result import Result
from burgundy.tables.results.lists import finished_games, games_in_play
from burgundy.tables.results.score_pad import save_pad
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.storage.results import results_by_id
from burgundy.tables.storage.tally import latest_in, sums_of
from burgundy.tables.table import SeatPlan, Who
from tests.web.helpers import eventually, plain_move

ANN, BEN, CAI = Who("ann"), Who("ben"), Who("cai")
WATCHER = Who("someone else")
_ALL = 10_000


def current_player(service: TableService, visitor: str = "ann") -> Player:
    return players.household_of(service, visitor).current


def name_player(service: TableService, visitor: str, name: str) -> Player:
    return players.change(service, visitor, current_player(service, visitor).id, name)[1]


def my_tables(
    service: TableService, visitor: str, *, over: bool = False, limit: int = _ALL
) -> list[Result]:
    return (finished_games if over else games_in_play)(service, visitor, limit)


def history(service: TableService, visitor: str = "ann") -> list[Result]:
    """The finished games of the player who has the device, the earliest first."""
    with service.database.reading() as connection:
        player = current_player(service, visitor)
        ids = latest_in(connection, player, list(sums_of(connection, player)), limit=10_000)
        games = results_by_id(connection, visitor, ids)
    return sorted(games, key=lambda game: game.updated_at)


def daily(service: TableService, visitor: str = "ann") -> str:
    """Begin or resume today's deal, by the service's `Clock`."""
    player = current_player(service, visitor)
    return opening.play(service, player, "daily", service.clock.today).id


def pad_game(
    service: TableService, visitor: str, game_id: str, points: int, names=("媽媽", "Amy")
) -> None:
    """Save a pad on which only the first column has points."""
    columns = [Column(names[0], points=points), *map(Column, names[1:])]
    save_pad(service, current_player(service, visitor), game_id, Pad(columns, round="E"))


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
