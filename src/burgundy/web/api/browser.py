"""What the table page calls. The visitor's cookie says who it is. Not a public interface."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Annotated

from fastapi import Response
from pydantic import BaseModel, StringConstraints

from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.errors import BurgundyError
from burgundy.game.plain_text import player_name
from burgundy.tables.errors import NotYours, TableError, Unavailable
from burgundy.tables.host import Lane
from burgundy.tables.live import again, playing, rematches, seating
from burgundy.tables.people import players
from burgundy.tables.people.visitors import last_seen_at
from burgundy.tables.results import lists
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.table import Table, Who
from burgundy.web.api.links import invitation_of, invite_path, way_to
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.presenter.state import presented, presented_text
from burgundy.web.qr import LinkCard, link_card
from burgundy.web.refusals import error_body, json_response, status_of
from burgundy.web.routing import new_router, tap_route

router = new_router("/web/tables/{table_id}")


class Asking(BaseModel):
    """The seat that the page shows or means, and how much of the log it has."""

    seat: int | None = None
    log_from: int = 0


class Undoing(Asking):
    """An undo."""

    version: int


class Moving(Undoing):
    """A move."""

    move: str
    play: Annotated[str, StringConstraints(pattern="^play ")] | None = None
    """The hand card that was picked for this move."""


class Joining(BaseModel):
    """An invitation and a name."""

    invite: str
    name: str | None = None
    another: bool = False


class Claiming(BaseModel):
    """The token from a seat's link."""

    token: str


class Handing(BaseModel):
    """A seat for a bot."""

    seat: int
    bot: str | None = None


class Freeing(BaseModel):
    """A seat to open again."""

    seat: int


class Branching(BaseModel):
    """Where practice begins, and in which seat."""

    move_count: int
    seat: int | None = None


class InviteCard(LinkCard):
    invite: str


_NOTHING_ASKED = Asking()


@router.get("")
def look(table_id: str, caller: CallerDep, seat: int | None = None, log_from: int = 0) -> Response:
    """The table as it is."""
    who = Who(caller.visitor, seat=seat)
    return _state(caller, playing.look(caller.service, table_id, who, log_from))


async def move(table_id: str, body: Moving, caller: Caller) -> Response:
    """Play a move."""
    moves = [body.play, body.move] if body.play else [body.move]
    act = partial(playing.move, moves=moves, version=body.version)
    return await _tap(caller, table_id, body, act)


async def undo(table_id: str, body: Undoing, caller: Caller) -> Response:
    """Take a move back."""
    act = partial(playing.undo_tap, version=body.version)
    return await _tap(caller, table_id, body, act)


TAPS = (
    tap_route(f"{router.prefix}/moves", Moving, move),
    tap_route(f"{router.prefix}/undo", Undoing, undo),
)


@router.post("/join")
def join(table_id: str, body: Joining, caller: CallerDep) -> Response:
    """Take an open seat."""
    service, visitor = caller.service, caller.visitor
    name = player_name(body.name) if body.name else None
    joined = seating.join(service, table_id, visitor, body.invite, name, body.another)
    players.choose_sole_player(service, visitor, joined.table)
    return _state_of(caller, joined.table)


@router.post("/claim")
def claim(table_id: str, body: Claiming, caller: CallerDep) -> Response:
    """Bring a seat to this browser, and show it even if the browser has others."""
    table = seating.claim(caller.service, table_id, caller.visitor, body.token)
    players.choose_sole_player(caller.service, caller.visitor, table)
    (seat,) = table.seats_of(Who(token=body.token))
    who = Who(caller.visitor, seat=seat)
    return _state(caller, Snapshot(table, who))


@router.post("/resign")
def resign(table_id: str, caller: CallerDep, body: Asking = _NOTHING_ASKED) -> Response:
    """Give up one seat, or all of mine."""
    who = Who(caller.visitor, seat=body.seat)
    return _state_of(caller, seating.resign(caller.service, table_id, who))


@router.post("/hand-to-bot")
def hand_to_bot(table_id: str, body: Handing, caller: CallerDep) -> Response:
    """Let a bot play an open or idle seat."""
    table = seating.hand_to_bot(caller.service, table_id, caller.who, body.seat, body.bot)
    return _state_of(caller, table)


@router.post("/free-seat")
def free_seat(table_id: str, body: Freeing, caller: CallerDep) -> Response:
    """Open a guest's seat again, or decline a rematch."""
    return _state_of(caller, seating.free_seat(caller.service, table_id, caller.who, body.seat))


@router.post("/accept")
def accept(table_id: str, caller: CallerDep) -> Response:
    """Say yes to a rematch."""
    return _state_of(caller, seating.accept(caller.service, table_id, caller.who))


@router.post("/take-back")
def take_back(table_id: str, caller: CallerDep, body: Asking = _NOTHING_ASKED) -> Response:
    """Play my seat myself again."""
    return _state_of(caller, seating.take_back(caller.service, table_id, caller.who, body.seat))


@router.post("/rematch")
def rematch(table_id: str, caller: CallerDep) -> Response:
    """Play again, or join the rematch, even after a no."""
    caller.count_new_table()
    edition = rematches.edition_by_now(caller.service, table_id, caller.visitor)
    names = [caller.words.seat(seat) for seat in range(MAX_PLAYERS)]
    sequel = rematches.rematch(caller.service, table_id, caller.who, edition, names, caller.player)
    if sequel.shared and not sequel.seats_of(caller.who):
        sequel = rematches.sit_again(caller.service, table_id, caller.visitor, names)
    return _opened(sequel)


@router.post("/keep-playing")
def keep_playing(table_id: str, caller: CallerDep) -> Response:
    """Play on after a loss to Aaron."""
    caller.count_new_table()
    return _opened(again.keep_playing(caller.service, table_id, caller.player))


@router.post("/try-again")
def try_again(table_id: str, caller: CallerDep) -> Response:
    """Practise the same deal."""
    caller.count_new_table()
    return _opened(again.play_from(caller.service, table_id, caller.player, 0))


@router.post("/play-from")
def play_from(table_id: str, body: Branching, caller: CallerDep) -> Response:
    """Practise from one of the game's moves."""
    caller.count_new_table()
    service, player = caller.service, caller.player
    return _opened(again.play_from(service, table_id, player, body.move_count, body.seat))


@router.post("/remove", status_code=HTTPStatus.NO_CONTENT)
def remove(table_id: str, caller: CallerDep) -> None:
    """Take the table off my list."""
    lists.remove(caller.service, table_id, caller.visitor)


@router.get("/invite")
def invitation(table_id: str, caller: CallerDep) -> InviteCard:
    """The invitation again, for the creator."""
    invite = invitation_of(playing.look(caller.service, table_id, caller.who))
    url = caller.link(invite_path(table_id, invite))
    return {"invite": invite, **link_card(url)}


async def _tap(
    caller: Caller, table_id: str, asking: Asking, act: Callable[[TableService, str, Who], Table]
) -> Response:
    """Act, and answer even a refusal with the table, so that a stale tab catches up."""
    service = caller.service

    def act_as(visitor: str) -> Snapshot:
        who = Who(visitor, seat=asking.seat)
        return Snapshot(act(service, table_id, who), who, asking.log_from)

    def identify_and_act() -> Snapshot:
        if seated := last_seen_at(service, caller.cookie, table_id):
            with suppress(NotYours):  # Another worker may have passed the seat on.
                return act_as(seated)
        return act_as(caller.visitor)

    try:
        seen = await service.run(identify_and_act, Lane.MOVES)
    except Unavailable:
        raise
    except BurgundyError as error:
        return await service.run(partial(_refusal, caller, table_id, asking, error))
    # On the event loop, like the push of the same state, so that only one of them words it.
    return _state(caller, seen)


def _refusal(caller: Caller, table_id: str, asking: Asking, error: BurgundyError) -> Response:
    body = error_body(error, caller.words)
    with suppress(TableError):
        who = Who(caller.visitor, seat=asking.seat)
        now = playing.look(caller.service, table_id, who, asking.log_from)
        body["state"] = presented(now, caller.words)
    return json_response(body, status_of(error))


def _state(caller: Caller, snapshot: Snapshot) -> Response:
    return Response(presented_text(snapshot, caller.words), media_type="application/json")


def _state_of(caller: Caller, table: Table) -> Response:
    return _state(caller, Snapshot(table, caller.who))


def _opened(table: Table) -> Response:
    return json_response(way_to(table), HTTPStatus.CREATED)
