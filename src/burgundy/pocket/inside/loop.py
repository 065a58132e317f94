"""An event loop that does all that is ready in one go."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context
from typing import Any

from pyodide.webloop import WebLoop


class EagerLoop(WebLoop):  # type: ignore[misc]
    """Pyodide's own loop goes back to the browser for every callback, at 4 ms each in Safari.

    `on_idle` is called whenever nothing more is ready.
    """

    def __init__(self) -> None:
        super().__init__()
        self.on_idle: Callable[[], None] = lambda: None
        self._ready: deque[asyncio.Handle] = deque()
        self._will_run = False

    def call_soon(
        self, callback: Callable[..., object], *arguments: Any, context: Context | None = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, arguments, self, context)
        self._ready.append(handle)
        if not self._will_run:
            self._will_run = True
            self.call_later(0, self._run_ready)
        return handle

    def run_now(self, callback: Callable[[], object]) -> None:
        """Call something from outside the loop, and go straight on with all that it sets off."""
        self._ready.append(asyncio.Handle(callback, (), self))
        self._run_ready()

    def _run_ready(self) -> None:
        self._install_running_loop()
        self._will_run = True
        while self._ready:
            handle = self._ready.popleft()
            if not handle.cancelled():
                handle._run()
        self._will_run = False
        self.on_idle()
