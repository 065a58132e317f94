"""What the web worker calls to start the application."""

import asyncio
import gc
import json
import logging
import sys
import warnings
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from pyodide.ffi import create_proxy, to_js

import burgundy
from burgundy.pocket.inside.loop import EagerLoop

_OBJECTS_BETWEEN_COLLECTIONS = 20_000

# The application runs until its worker is ended, so this is never closed.
_running = AsyncExitStack()


def launch(root: str, saved: str, say: Callable[..., None], flush: Callable[[], None]) -> Any:
    """Start on the files in `saved`, and give a promise of the function that hears the shell.

    Messages cross as a number, JSON and a body. `flush` sends off all that has been said.
    """
    # Whatever is written to stderr counts as a fault in the browser's console.
    logging.basicConfig(level=logging.ERROR)
    warnings.simplefilter("ignore")
    loop = EagerLoop()
    asyncio.set_event_loop(loop)

    def say_across(number: int, message: Any) -> None:
        fields = {name: value for name, value in message.items() if name != "body"}
        say(number, json.dumps(fields), to_js(message.get("body")))
        if message["type"] == "http.response.body":
            flush()  # Somebody is waiting for this, so it does not wait for the rest.

    async def start() -> Any:
        gateway = await _start_application(root, Path(saved), say_across)
        loop.on_idle = flush

        def hear(number: int, fields: str, body: Any) -> None:
            message = json.loads(fields) | ({} if body is None else {"body": body.to_bytes()})
            loop.run_now(lambda: gateway.hear(number, message))

        return create_proxy(hear)

    return loop.create_task(start())


async def _start_application(root: str, saved: Path, say: Callable[[int, Any], None]) -> Any:
    # Imports make many objects and no garbage, and they are most of a launch.
    gc.disable()
    from burgundy.pocket.inside.application import open_application
    from burgundy.pocket.inside.cookies import CookieJar
    from burgundy.pocket.inside.gateway import Gateway

    app = open_application(root, saved)
    await _running.enter_async_context(app.router.lifespan_context(app))
    await app.state.engine_ready
    _delete_loaded_files()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return Gateway(app, CookieJar(saved / "cookies.json"), say)


def _delete_loaded_files() -> None:
    """Files lie in memory here, and a module is never read twice."""
    packages = str(Path(burgundy.__file__).parents[1])
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        if file.startswith(packages):
            Path(file).unlink(missing_ok=True)
