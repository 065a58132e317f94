"""Routers whose plain functions the host runs, where FastAPI would use threads of its own."""

import inspect
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.routing import Route

from burgundy.tables.service import TableService
from burgundy.web.caller import Caller, ServiceDep

Body = TypeVar("Body", bound=BaseModel)
Tap = Callable[[str, Body, Caller], Awaitable[Response]]


def new_router(prefix: str = "") -> APIRouter:
    """Every router of the application is made here."""
    return APIRouter(prefix=prefix, route_class=_HostedRoute)


def tap_route(path: str, model: type[Body], tap: Tap[Body]) -> Route:
    """A POST that every move takes. FastAPI's routers and dependencies would outweigh the move."""

    async def endpoint(request: Request) -> Response:
        try:
            body = model.model_validate_json(await request.body())
        except ValidationError as error:
            faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
            raise RequestValidationError(faults) from None
        return await tap(request.path_params["table_id"], body, Caller(request))

    return Route(path, endpoint, methods=["POST"], name=tap.__name__)


class _HostedRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        answer = inspect.signature(endpoint).return_annotation
        # Only the public API has models. A page's answers are plain values, which mypy checks.
        if not (isinstance(answer, type) and issubclass(answer, BaseModel | Response)):
            options["response_model"] = None
        blocks = not inspect.iscoroutinefunction(endpoint)
        super().__init__(path, _on_host(endpoint) if blocks else endpoint, **options)


def _on_host(endpoint: Callable[..., Any]) -> Callable[..., Awaitable[Any]]:
    async def hosted(hosting: TableService, **arguments: Any) -> Any:
        return await hosting.run(partial(endpoint, **arguments))

    # FastAPI reads what to pass, and what to document, from these.
    signature = inspect.signature(endpoint)
    hosting = inspect.Parameter("hosting", inspect.Parameter.KEYWORD_ONLY, annotation=ServiceDep)
    parameters = [*signature.parameters.values(), hosting]
    vars(hosted)["__signature__"] = signature.replace(parameters=parameters)
    hosted.__name__, hosted.__doc__ = endpoint.__name__, endpoint.__doc__
    return hosted
