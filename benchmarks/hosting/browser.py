"""A browser reduced to its requests, cheap enough to share two cores with the server."""

import asyncio
import json
import re
from typing import Any

from burgundy.tables.keys import hashed, new_secret
from burgundy.web.headers import VISITOR_COOKIE

_CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Browser:
    """One visitor, with one connection that is kept alive."""

    def __init__(self) -> None:
        secret = new_secret()
        self.cookie = f"{VISITOR_COOKIE}={secret}"
        self.visitor = hashed(secret)

    async def connect(self, port: int) -> None:
        """Open the connection."""
        self._port = port
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)

    def close(self) -> None:
        """Close the connection."""
        self._writer.close()

    async def request(self, path: str, body: dict[str, Any] | None = None) -> bytes:
        """GET, or with a body POST, and give the answer. Any refusal raises."""
        if self._reader.at_eof():  # The server closes a connection that has long been idle.
            self.close()
            await self.connect(self._port)
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n"
            f"Host: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._writer.write(head.encode() + content)
        answer_head = await self._reader.readuntil(b"\r\n\r\n")
        length = _CONTENT_LENGTH.search(answer_head)
        answer = await self._reader.readexactly(int(length[1]) if length else 0)
        if not answer_head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{answer_head.splitlines()[0].decode()}: {answer[:120]!r}")
        return answer
