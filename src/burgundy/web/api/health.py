"""Whether games can be played here."""

import asyncio
from http import HTTPStatus

from fastapi import APIRouter, Request
from sqlalchemy import select
from starlette.concurrency import run_in_threadpool

from burgundy.tables.errors import Unavailable
from burgundy.tables.service import TableService
from burgundy.tables.storage.schema import tables
from burgundy.web.api.models import Error, Health

_PATIENCE = 2
_NOT_YET = {"model": Error, "description": "Still starting, or without its database."}

router = APIRouter()


@router.get("/healthz", responses={HTTPStatus.SERVICE_UNAVAILABLE.value: _NOT_YET})
async def check_health(request: Request) -> Health:
    """200 once the engine is compiled, and for as long as the database answers."""
    engine_ready: asyncio.Future[None] = request.app.state.engine_ready
    await asyncio.wait([engine_ready], timeout=_PATIENCE)
    if not engine_ready.done():
        raise Unavailable("still_starting")
    engine_ready.result()
    await run_in_threadpool(_ask_database, request.app.state.service)
    return Health(status="ok")


def _ask_database(service: TableService) -> None:
    with service.database.reading() as connection:
        connection.execute(select(tables.c.id).limit(1)).all()
