"""Whether games can be played here."""

import asyncio
from http import HTTPStatus

from fastapi import Request

from burgundy.tables.errors import Unavailable
from burgundy.web.api.models import Error, Health
from burgundy.web.caller import ServiceDep
from burgundy.web.routing import new_router

_PATIENCE = 2
_NOT_YET = {"model": Error, "description": "Still starting, or without its database or networks."}

router = new_router()


@router.get("/healthz", responses={HTTPStatus.SERVICE_UNAVAILABLE.value: _NOT_YET})
async def check_health(request: Request, service: ServiceDep) -> Health:
    """200 once the engine is compiled, for as long as the database answers and bots can play."""
    engine_ready: asyncio.Future[None] = request.app.state.engine_ready
    await asyncio.wait([engine_ready], timeout=_PATIENCE)
    if not engine_ready.done():
        raise Unavailable("still_starting")
    engine_ready.result()
    await service.run(service.store.check)
    await service.run(service.bots.check)
    return Health(status="ok")
