"""Turn away requests that name another host, or that another site's page has made."""

from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from burgundy.game.errors import excerpt
from burgundy.tables.errors import Invalid, NotYours, TableError
from burgundy.web.refusals import error_body, json_response
from burgundy.web.rendering import words_for
from burgundy.web.site import Site

SAFE_METHODS = ("GET", "HEAD")


class FrontDoor:
    """Checks Host on everything, and Origin on sockets and on all that changes something."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        error = None if scope["type"] == "lifespan" else self._objection(scope)
        if error is None:
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            status = HTTPStatus.BAD_REQUEST if isinstance(error, Invalid) else HTTPStatus.FORBIDDEN
            body = error_body(error, words_for(Request(scope)))
            await json_response(body, status)(scope, receive, send)

    def _objection(self, scope: Scope) -> TableError | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self.site.answers_to(host):
            return Invalid("wrong_host", host=excerpt(host))
        if scope.get("method") in SAFE_METHODS:
            return None
        origin = headers.get("origin")
        if origin is None:  # Programs send none, and no visitor's cookie is theirs to misuse.
            foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        else:
            foreign = not self.site.trusts(origin, host)
        return NotYours("wrong_origin") if foreign else None
