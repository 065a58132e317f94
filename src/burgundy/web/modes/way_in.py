"""Begin or resume any mode."""

from http import HTTPStatus

from pydantic import BaseModel

from burgundy.tables.live.opening import play
from burgundy.tables.results.lists import remove
from burgundy.web.api.links import WayTo, way_to
from burgundy.web.caller import CallerDep
from burgundy.web.routing import new_router

router = new_router()


class PlayOrder(BaseModel):
    wish: str
    """A mode's name, and what it needs to know: `daily`, `stage:sens` or `puzzle:ladder`."""
    instead_of: str | None = None
    """A table that is dropped first, to start over."""


@router.post("/web/play", status_code=HTTPStatus.CREATED)
def begin_or_resume(order: PlayOrder, caller: CallerDep) -> WayTo:
    caller.count_new_table()
    if order.instead_of:
        remove(caller.service, order.instead_of, caller.visitor)
    return way_to(play(caller.service, caller.player, order.wish, caller.today))
