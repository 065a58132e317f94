"""Before a page shows a table's cards: whose they are, and what a look would cost."""

from contextlib import suppress
from http import HTTPStatus

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.tables.errors import Unavailable
from burgundy.tables.live.sightings import look_at, threshold_of
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


def doorstep(request: Request, caller: Caller, table_id: str) -> HTMLResponse | None:
    """The page that asks, if there is anything to ask. Otherwise the player is let in."""
    service, table = caller.service, caller.service.store.load(table_id)
    if threshold := threshold_of(service, caller.household, caller.player, table):
        return render(
            request,
            "doorstep.html",
            threshold=threshold,
            player=caller.player,
            table_id=table_id,
            # Whoever is let in to a game in play can also move in it.
            may_look=table.over or not threshold.owner,
        )
    if request.state.newcomer:
        caller.count_new_table()
    with suppress(Unavailable):  # A full disk must not keep anyone from reading.
        look_at(service, caller.player, table)
    return None


@router.post("/web/tables/{table_id}/look", status_code=HTTPStatus.NO_CONTENT)
def look_anyway(table_id: str, caller: CallerDep) -> None:
    look_at(caller.service, caller.player, caller.service.store.load(table_id))
