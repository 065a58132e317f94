"""The coach's hint at a table."""

from functools import partial
from typing import TypedDict

from burgundy.ai.coach import hint
from burgundy.tables.host import Lane
from burgundy.tables.playing import use_hint, view_for_hint
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.table import Who
from burgundy.web.api.browser import Undoing as Versioned
from burgundy.web.caller import CallerDep
from burgundy.web.presenter.coaching import Advice, present_hint
from burgundy.web.presenter.state import State, presented
from burgundy.web.routing import new_router

router = new_router()


class Hinted(TypedDict):
    advice: Advice
    state: State


@router.post("/web/tables/{table_id}/hint")
async def give_hint(table_id: str, body: Versioned, caller: CallerDep) -> Hinted:
    """The best rest of the turn, and the table, which is marked as hinted from now on."""
    service = caller.service
    who, table = await service.run(
        lambda: (Who(caller.visitor, seat=body.seat), service.store.load(table_id))
    )
    view = view_for_hint(table, who, body.version)
    advice = await service.run(partial(hint, view), Lane.THINKING)
    table = await service.run(partial(use_hint, service, table_id, who, body.version))
    state = presented(Snapshot(table, who, body.log_from), caller.words)
    return {"advice": present_hint(advice, caller.words), "state": state}
