"""The page on which a game is played."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from burgundy.tables.playing import finished_record, look
from burgundy.web.api.links import table_path
from burgundy.web.api.state import presented
from burgundy.web.caller import CallerDep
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
    snapshot = look(caller.hall, table_id, caller.who)
    state = presented(snapshot, caller.words)
    return render(request, "table.html", state=state, kind=snapshot.kind, modules=_MODULES)


@router.get("/web/tables/{table_id}/record")
def record(table_id: str, caller: CallerDep) -> dict[str, str]:
    """A finished game's record, to show and copy."""
    return {"text": finished_record(caller.hall, table_id).to_text()}


@router.get("/web/tables/{table_id}/watch-link")
def watch_link(table_id: str, caller: CallerDep) -> dict[str, str]:
    """The table's address as other devices reach it. It takes no seat."""
    return {"url": caller.link(table_path(look(caller.hall, table_id, caller.who).id))}
