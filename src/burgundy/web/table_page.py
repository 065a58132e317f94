"""The page on which a game is played."""

import asyncio
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from starlette.concurrency import run_in_threadpool

from burgundy.ai.coach import ai_result, hint
from burgundy.game.record.writer import write_record
from burgundy.tables.errors import Invalid
from burgundy.tables.playing import finished_game, finished_record, look, use_hint
from burgundy.tables.table import Who
from burgundy.web.api.browser import Undoing as Versioned
from burgundy.web.api.links import table_path
from burgundy.web.api.state import presented
from burgundy.web.caller import CallerDep
from burgundy.web.presenter.coaching import ai_result_text, present_hint
from burgundy.web.rendering import render

router = APIRouter()

_STATIC = Path(__file__).with_name("static")
# Named in the page, they load side by side and not one import after another.
_MODULES = sorted(
    path.relative_to(_STATIC).as_posix()
    for path in (_STATIC / "table").rglob("*.js")
    if path.name != "types.js"
)


@router.get("/tables/{table_id}")
def table_page(request: Request, table_id: str, caller: CallerDep) -> HTMLResponse:
    """The table, with its first state. Between people on one device that holds no hand."""
    snapshot = look(caller.service, table_id, caller.who)
    state = presented(snapshot, caller.words)
    return render(request, "table.html", state=state, kind=snapshot.kind, modules=_MODULES)


@router.get("/web/tables/{table_id}/record")
def record(table_id: str, caller: CallerDep) -> dict[str, str]:
    """A finished game's record, to show and copy."""
    return {"text": write_record(finished_record(caller.service, table_id))}


@router.get("/web/tables/{table_id}/watch-link")
def watch_link(table_id: str, caller: CallerDep) -> dict[str, str]:
    """The table's address as other devices reach it. It takes no seat."""
    return {"url": caller.link(table_path(look(caller.service, table_id, caller.who).id))}


@router.post("/web/tables/{table_id}/hint")
async def give_hint(table_id: str, body: Versioned, caller: CallerDep) -> dict[str, object]:
    """The best rest of the turn, and the table, which is marked as hinted from now on."""
    service, who = caller.service, Who(caller.visitor, seat=body.seat)
    view = await run_in_threadpool(use_hint, service, table_id, who, body.version)
    advice = await asyncio.wrap_future(service.work.submit(hint, view))
    now = await run_in_threadpool(look, service, table_id, who, body.log_from)
    return {"advice": present_hint(advice, caller.words), "state": presented(now, caller.words)}


@router.post("/web/tables/{table_id}/ai-result")
async def how_the_ai_fares(table_id: str, caller: CallerDep) -> dict[str, str]:
    """The AI's result on a finished solo game's deal."""
    game = await run_in_threadpool(finished_game, caller.service, table_id)
    if game.players > 1:
        raise Invalid("only_for_solo")
    result = await asyncio.wrap_future(caller.service.work.submit(ai_result, game, slow=True))
    return {"text": ai_result_text(result, caller.words)}
