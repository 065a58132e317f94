"""A server to test against, in this process, and a plain client for its JSON routes."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI
from fastapi.testclient import TestClient
from sqlalchemy import event

from burgundy.server.host import open_service
from burgundy.web.app import create_app
from burgundy.web.site import Site

PATIENCE = 90
LOCAL = "http://localhost"


class Clock:
    """For `open_app(..., clock=)`. It runs from noon of a day, and a test can set it."""

    def __init__(self, today: date = date(2027, 3, 20)) -> None:
        self._ahead = datetime(*today.timetuple()[:3], 12, tzinfo=UTC).timestamp() - time.time()

    def __call__(self) -> float:
        return time.time() + self._ahead

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self(), UTC).date()

    def skip(self, **span: float) -> None:
        """Forwards or backwards, as in `skip(days=3)`."""
        self._ahead += timedelta(**span).total_seconds()


def make_app(place: Path | str, site: Site | None = None, **service_options: Any) -> FastAPI:
    """An application on a folder's SQLite file, or on a database's URL."""
    database = place / "games.db" if isinstance(place, Path) else place
    service = open_service(database, **service_options)
    event.listen(service.database.engine, "before_cursor_execute", _refuse_the_event_loop)
    return create_app(service, site)


def _refuse_the_event_loop(*_statement: Any) -> None:
    """SQL there would hold up every other player."""
    assert asyncio._get_running_loop() is None, "SQL ran on the event loop"


@contextmanager
def open_app(place: Path | str, site: Site | None = None, **options: Any) -> Iterator[TestClient]:
    """A running application, and one visitor's client for it."""
    with TestClient(make_app(place, site, **options), base_url=LOCAL) as client:
        yield client


def another_visitor(client: TestClient, **options: Any) -> TestClient:
    """A client with cookies of its own, on the same running application."""
    other = TestClient(client.app, base_url=LOCAL, **options)
    other.portal = client.portal
    return other


@contextmanager
def live_server(place: Path | str, site: Site | None = None, **options: Any) -> Iterator[str]:
    """A server on a real port of this machine. Gives its address."""
    app = make_app(place, site, **options)
    config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, kwargs={"sockets": [listener]}, daemon=True)
        thread.start()
        try:
            eventually(lambda: server.started)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join(PATIENCE)


def eventually(condition: Callable[[], Any]) -> Any:
    """Wait until a condition holds, and give its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return value


class Player:
    """A seat's token, or a spectator, at one table of the public API."""

    def __init__(self, client: Any, table_id: str, token: str | None = None) -> None:
        self.client = client
        self.id = table_id
        self.token = token
        self.path = f"/api/tables/{table_id}"
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, action: str = "", **query: Any) -> Any:
        return self.client.get(self.path + action, params=query, headers=self.headers)

    def post(self, action: str, **body: Any) -> Any:
        return self.client.post(self.path + action, json=body, headers=self.headers)

    def look(self) -> dict[str, Any]:
        return self.get().json()

    def play(self, move: str | None = None) -> dict[str, Any]:
        """Play a move, by default a plain one, which must succeed."""
        state = self.look()
        move = move or plain_move(state["legal_moves"])
        answer = self.post("/moves", move=move, version=state["version"])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def play_turn(self) -> dict[str, Any]:
        while (state := self.play())["moves"][-1] != "end":
            pass
        return state


def plain_move(legal_moves: list[str]) -> str:
    """The move of someone who only ever takes silver: each turn is play, silver, end."""
    for verb in ("end", "silver", "play"):
        for move in legal_moves:
            if move.startswith(verb):
                return move
    return legal_moves[0]


def create_table(client: Any, *seats: dict[str, Any], **fields: Any) -> list[Player]:
    """Make a table, of two people by default. Seats without a token come as spectators."""
    body = {"seats": seats or [{"name": "Red"}, {"name": "Blue"}], **fields}
    answer = client.post("/api/tables", json=body)
    assert answer.status_code == 201, answer.text
    table = answer.json()
    return [Player(client, table["id"], seat.get("token")) for seat in table["seats"]]


def open_socket(client: TestClient, table_id: str, query: str = "", **headers: str) -> Any:
    """The table page's socket, with the client's cookie."""
    url = f"ws://localhost/web/tables/{table_id}/socket{query}"
    return client.websocket_connect(url, headers=headers)


def next_message(connection: Any, kind: str, **fields: Any) -> dict[str, Any]:
    """Skip to a socket's next message of this kind, with these values."""
    wanted = {"type": kind, **fields}
    found: Future[dict[str, Any]] = Future()

    def read() -> None:
        try:
            while not (message := connection.receive_json()).items() >= wanted.items():
                pass
            found.set_result(message)
        except Exception as error:
            found.set_exception(error)

    threading.Thread(target=read, daemon=True).start()  # A test socket has no time-out.
    return found.result(PATIENCE)
