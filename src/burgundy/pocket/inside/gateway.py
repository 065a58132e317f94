"""An ASGI server whose connections are numbered messages from the shell."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote, urlsplit

from starlette.types import ASGIApp, Message, Scope

from burgundy.pocket.inside.cookies import CookieJar

_HEADER_ENCODING = "latin-1"
_THIS_DEVICE = ("127.0.0.1", 0)

logger = logging.getLogger(__name__)


class Gateway:
    """Calls `say` with a connection's number and each message that the application sends on it."""

    def __init__(self, app: ASGIApp, jar: CookieJar, say: Callable[[int, Message], None]) -> None:
        self._app = app
        self._jar = jar
        self._say = say
        self._inboxes: dict[int, asyncio.Queue[Message]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def hear(self, number: int, message: Message) -> None:
        """Open a connection, or pass a message to one that is open."""
        if message["type"] in ("http", "websocket"):
            self._inboxes[number] = asyncio.Queue()
            task = asyncio.create_task(self._serve(number, self._scope(message)))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        elif inbox := self._inboxes.get(number):
            inbox.put_nowait(message)

    async def _serve(self, number: int, scope: Scope) -> None:
        async def send(message: Message) -> None:
            if "headers" in message:
                message = {**message, "headers": self._without_cookies(message["headers"])}
            self._say(number, message)

        try:
            await self._app(scope, self._inboxes[number].get, send)
        except Exception:
            logger.exception("The application failed")
        finally:
            del self._inboxes[number]
            # The shell ignores this if the answer was whole.
            self._say(number, {"type": f"{scope['type']}.disconnect"})

    def _scope(self, opening: Message) -> dict[str, Any]:
        url = urlsplit(opening["url"])
        headers = dict(opening["headers"])
        headers |= {"host": url.netloc, "cookie": self._jar.header(headers.get("cookie", ""))}
        return {
            "type": opening["type"],
            "asgi": {"version": "3.0", "spec_version": "2.3"},
            "http_version": "1.1",
            **({"method": opening["method"]} if "method" in opening else {}),
            "scheme": url.scheme,
            "path": unquote(url.path),
            "raw_path": url.path.encode(),
            "query_string": url.query.encode(),
            "headers": [
                (name.encode(_HEADER_ENCODING), value.encode(_HEADER_ENCODING, "replace"))
                for name, value in headers.items()
            ],
            "client": _THIS_DEVICE,
            "server": _THIS_DEVICE,
            "state": {},
        }

    def _without_cookies(self, raw: list[tuple[bytes, bytes]]) -> list[tuple[str, str]]:
        headers = [
            (name.decode(_HEADER_ENCODING).lower(), value.decode(_HEADER_ENCODING))
            for name, value in raw
        ]
        self._jar.take(value for name, value in headers if name == "set-cookie")
        return [(name, value) for name, value in headers if name != "set-cookie"]
