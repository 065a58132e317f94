"""Read each request's body within bounds of rate, time, size and depth, before any route does."""

import asyncio
import re
from http import HTTPStatus
from itertools import accumulate

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from burgundy.tables.errors import Invalid, TableError
from burgundy.tables.limits import KIB, Limits
from burgundy.web.guards.front_door import SAFE_METHODS
from burgundy.web.guards.rates import Rates
from burgundy.web.headers import is_file
from burgundy.web.refusals import refuse
from burgundy.web.site import own_path

GAMES_FILE_PATH = "/web/games-file"
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_ALL_BUT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTH_CHANGE)
_STATUS_OF_CODE = {
    "body_too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "body_too_slow": HTTPStatus.REQUEST_TIMEOUT,
}


def check_nesting(text: bytes, limit: int) -> None:
    """Refuse JSON that nests deeper than `limit`, without parsing it."""
    if text.count(b"[") + text.count(b"{") <= limit:
        return
    brackets = _STRING.sub(b"", text).translate(None, _ALL_BUT_BRACKETS)
    if any(depth > limit for depth in accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))):
        raise Invalid("nested_too_deeply", limit=limit)


def with_body_again(body: bytes, receive: Receive) -> Receive:
    """What to hand on in place of `receive`, once the body has been read from it."""
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


class BoundedBodies:
    """Hands a route its body only once all of it is here, so a slow sender holds no thread."""

    def __init__(self, app: ASGIApp, limits: Limits, rates: Rates) -> None:
        self.app = app
        self.limits = limits
        self.rates = rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in SAFE_METHODS or is_file(scope):
            await self.app(scope, receive, send)
            return
        if own_path(scope).startswith("/api/"):  # Whatever `curl -d` calls it.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        request = Request(scope, receive)
        try:
            self.rates.count_move(request)
            body = await self._read(request)
        except TableError as error:
            await refuse(request, error, _STATUS_OF_CODE.get(error.code))(scope, receive, send)
            return
        except ClientDisconnect:
            return
        await self.app(scope, with_body_again(body, receive), send)

    async def _read(self, request: Request) -> bytes:
        declared = request.headers.get("content-length", "")
        is_games_file = own_path(request.scope) == GAMES_FILE_PATH
        limit = self.limits.games_file_size if is_games_file else self.limits.body_size
        _check_size(float(declared) if declared.isdecimal() else 0, limit)
        body = bytearray()
        try:
            async with asyncio.timeout(self.limits.body_time):
                async for chunk in request.stream():
                    body += chunk
                    _check_size(len(body), limit)
        except TimeoutError:
            raise Invalid("body_too_slow") from None
        media_type = request.headers.get("content-type", "").lower()
        is_text = media_type.startswith(("multipart/", "text/", "application/x-www-form"))
        if not (is_text or is_games_file):  # Its reader takes any depth, and off the event loop.
            check_nesting(bytes(body), self.limits.nesting)
        return bytes(body)


def _check_size(size: float, limit: int) -> None:
    if size > limit:
        raise Invalid("body_too_large", limit=limit // KIB)
