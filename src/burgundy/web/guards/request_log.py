"""One line in the log for each request, with nothing in it that opens a table."""

import logging
import re
import time
from urllib.parse import quote

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_ID_OR_SECRET = re.compile(r"(?<![\w-])([\w-]{4})[\w-]{12,}")
_LONGEST_PATH = 200

logger = logging.getLogger("burgundy.requests")


class RequestLog:
    """Logs address, method, path, status and time. Queries and headers stay out; ids are cut."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def send_and_log(message: Message) -> None:
            if message["type"] == "http.response.start":
                path = quote(scope["path"][:_LONGEST_PATH], errors="replace")
                logger.info(
                    "%s %s %s %d %.0f ms",
                    quote(scope["client"][0], safe=":") if scope.get("client") else "-",
                    scope["method"],
                    _ID_OR_SECRET.sub(r"\1...", path),
                    message["status"],
                    (time.perf_counter() - began) * 1000,
                )
            await send(message)

        await self.app(scope, receive, send_and_log)
