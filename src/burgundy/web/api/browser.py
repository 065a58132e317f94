"""What the table page calls. The visitor's cookie says who it is. Not a public interface."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from burgundy.game.errors import BurgundyError
from burgundy.tables import listing, opening, playing, practice, seating
from burgundy.tables.errors import NotYours, TableError, Unavailable
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.storage.store import Edit
from burgundy.tables.table import Table, Who
from burgundy.tables.visitors import first_id
from burgundy.web.api.links import invitation_of, invite_path, table_path
from burgundy.web.api.state import presented, presented_text
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.qr import qr_svg
from burgundy.web.refusals import error_body, json_response, status_of

router = APIRouter(prefix="/web/tables/{table_id}")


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


class Branching(BaseModel):
    """Where practice begins, and in which seat."""

    move_count: int
    seat: int | None = None


_NOTHING_ASKED = Asking()


@router.get("")
def look(table_id: str, caller: CallerDep, seat: int | None = None, log_from: int = 0) -> Response:
    """The table as it is."""
    who = Who(caller.visitor, seat=seat)
    return _state(caller, playing.look(caller.service, table_id, who, log_from))


@router.post("/moves")
async def move(table_id: str, body: Moving, caller: CallerDep) -> Response:
    """Play a move."""
    edit = partial(playing.moving, caller.service, notation=body.move, version=body.version)
    return await _attempt(caller, table_id, body, edit)


@router.post("/undo")
async def undo(table_id: str, body: Undoing, caller: CallerDep) -> Response:
    """Take a move back."""
    edit = partial(playing.undoing, caller.service, version=body.version)
    return await _attempt(caller, table_id, body, edit)


@router.post("/join")
def join(table_id: str, body: Joining, caller: CallerDep) -> Response:
    """Take an open seat."""
    service, visitor = caller.service, caller.visitor
    joined = seating.join(service, table_id, visitor, body.invite, body.name, body.another)
    return _state_of(caller, joined.table)


@router.post("/claim")
def claim(table_id: str, body: Claiming, caller: CallerDep) -> Response:
    """Bring a seat to this browser, and show it even if the browser has others."""
    table = seating.claim(caller.service, table_id, caller.visitor, body.token)
    (seat,) = table.seats_of(Who(token=body.token))
    who = Who(caller.visitor, seat=seat.number)
    return _state(caller, playing.seen_by(caller.service, table, who))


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


@router.post("/take-back")
def take_back(table_id: str, caller: CallerDep, body: Asking = _NOTHING_ASKED) -> Response:
    """Play my seat myself again."""
    return _state_of(caller, seating.take_back(caller.service, table_id, caller.who, body.seat))


@router.post("/rematch")
def rematch(table_id: str, caller: CallerDep) -> Response:
    """Play again."""
    caller.count_new_table()
    return _opened(opening.rematch(caller.service, table_id, caller.who))


@router.post("/keep-playing")
def keep_playing(table_id: str, caller: CallerDep) -> Response:
    """Play on after a loss to Aaron."""
    caller.count_new_table()
    return _opened(practice.keep_playing(caller.service, table_id, caller.visitor))


@router.post("/try-again")
def try_again(table_id: str, caller: CallerDep) -> Response:
    """Practise the same deal."""
    caller.count_new_table()
    return _opened(practice.try_again(caller.service, table_id, caller.visitor))


@router.post("/play-from")
def play_from(table_id: str, body: Branching, caller: CallerDep) -> Response:
    """Practise from one of the game's moves."""
    caller.count_new_table()
    service, visitor = caller.service, caller.visitor
    return _opened(practice.play_from(service, table_id, visitor, body.move_count, body.seat))


@router.post("/remove", status_code=HTTPStatus.NO_CONTENT)
def remove(table_id: str, caller: CallerDep) -> None:
    """Take the table off my list."""
    listing.remove(caller.service, table_id, caller.visitor)


@router.get("/invite")
def invitation(table_id: str, caller: CallerDep) -> Response:
    """The invitation again, for the creator."""
    invite = invitation_of(playing.look(caller.service, table_id, caller.who))
    url = caller.link(invite_path(table_id, invite))
    return json_response(
        {"invite": invite, "url": url, "svg": qr_svg(url), "reachable": caller.reachable}
    )


async def _attempt(
    caller: Caller, table_id: str, asking: Asking, edit: Callable[[Who], Edit]
) -> Response:
    """Act, and answer even a refusal with the table, so that a stale tab catches up."""

    async def act(visitor: str) -> Response:
        who = Who(visitor, seat=asking.seat)
        table = await caller.moves.change(table_id, edit(who))
        # On the event loop, like the push of the same state, so that only one of them words it.
        return _state(caller, playing.seen_by(caller.service, table, who, asking.log_from))

    try:
        # This spares most moves a query. A browser that followed a private link has no seat
        # under its first id, so it is refused, and looked up.
        with suppress(NotYours):
            return await act(first_id(caller.cookie))
        return await act(await run_in_threadpool(lambda: caller.visitor))
    except Unavailable:
        raise
    except BurgundyError as error:
        return await run_in_threadpool(_refusal, caller, table_id, asking, error)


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
    return _state(caller, playing.seen_by(caller.service, table, caller.who))


def _opened(opened: opening.Opened) -> Response:
    table_id = opened.table.id
    return json_response({"id": table_id, "url": table_path(table_id)}, HTTPStatus.CREATED)
