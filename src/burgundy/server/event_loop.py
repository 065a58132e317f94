"""The event loop that serves on Windows.

The usual one there, the proactor, closes its listening socket for good when a client resets a
connection before it is accepted (CPython issue 93821). The selector loop does not, but it stops
with an error if it is given more than 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

MOST_CONNECTIONS = 500
"""Leaves room for the loop's own sockets."""


def uvicorn_setting() -> str:
    """Name this system's loop, as uvicorn's `loop` takes it."""
    return f"{__name__}:{BoundedSelectorLoop.__name__}" if sys.platform == "win32" else "auto"


class BoundedSelectorLoop(asyncio.SelectorEventLoop):
    """A selector loop whose server hangs up on connections past the most that it can watch."""

    async def create_server(self, *arguments: Any, **options: Any) -> asyncio.Server:
        options["sock"] = _BoundedListener(options["sock"])
        return await super().create_server(*arguments, **options)


class _BoundedListener(socket.socket):
    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.dup().detach())
        self._connections: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        """Accept, or raise the one error that the loop passes over in silence."""
        try:
            connection, address = super().accept()
        except ConnectionResetError as error:
            raise ConnectionAbortedError from error
        self._connections = [known for known in self._connections if known.fileno() >= 0]
        if len(self._connections) >= MOST_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self._connections.append(connection)
        return connection, address
