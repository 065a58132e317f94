"""A browser's page that times what it asks, in either host."""

import json
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qs, urlsplit

from fastapi.routing import iter_route_contexts
from playwright.sync_api import Page
from starlette.routing import compile_path

from burgundy.server.host import open_service
from burgundy.web.app import create_app

SOCKET = "SOCKET"
QUIET_PAGE = "/rules"
FETCH = """async ({ url, ...options }) => {
  const start = performance.now();
  const answer = await fetch(url, options);
  const text = await answer.text();
  return [performance.now() - start, answer.ok, text];
}"""
FIRST_MESSAGE = """(url) => new Promise((resolve, reject) => {
  const start = performance.now();
  const socket = new WebSocket(url.replace('http', 'ws'));
  socket.addEventListener('error', reject);
  socket.addEventListener('message', () => {
    resolve(performance.now() - start);
    socket.close();
  });
})"""


def all_routes() -> list[tuple[str, str]]:
    """The application's methods and paths, in the order in which it tries them."""
    with (
        TemporaryDirectory() as folder,
        closing(open_service(Path(folder) / "games.db")) as service,
    ):
        routes = [each.original_route for each in iter_route_contexts(create_app(service).routes)]
    return [
        (method, route.path)
        for route in routes
        if hasattr(route, "endpoint")  # The static files have none.
        for method in set(getattr(route, "methods", [SOCKET])) - {"HEAD"}
    ]


class Visitor:
    """`times` has milliseconds by route, and by the names in its query."""

    def __init__(self, page: Page, routes: list[tuple[str, str]]) -> None:
        page.goto(QUIET_PAGE)
        self.page, self.routes = page, routes
        self.root = page.url.removesuffix(QUIET_PAGE)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.tables: set[str] = set()

    def text(
        self, path: str, body: object = None, token: str | None = None, *, with_cookie: bool = True
    ) -> str:
        """POST a body, as JSON unless it is text, or else GET. It must succeed."""
        method = "GET" if body is None else "POST"
        order = {"url": self.root + path, "method": method, "headers": {}, "body": body}
        if isinstance(body, dict):
            order |= {"headers": {"Content-Type": "application/json"}, "body": json.dumps(body)}
        if not with_cookie:
            order["credentials"] = "omit"
        if token:
            order["headers"]["Authorization"] = f"Bearer {token}"
        milliseconds, is_ok, text = self.page.evaluate(FETCH, order)
        if not is_ok:
            raise RuntimeError(f"{method} {path}: {text}")
        self.times[self._name(method, path)].append(milliseconds)
        return text

    def ask(self, path: str, body: object = None, token: str | None = None):
        return json.loads(self.text(path, body, token) or "null")

    def open(self, path: str, body: object, token: str | None = None) -> str:
        """Ask for a table, which is removed at the end of the tour."""
        table_id = self.ask(path, body, token)["id"]
        self.tables.add(table_id)
        return table_id

    def listen(self, path: str) -> None:
        milliseconds = self.page.evaluate(FIRST_MESSAGE, self.root + path)
        self.times[self._name(SOCKET, path)].append(milliseconds)

    def _name(self, method: str, path: str) -> str:
        address = urlsplit(path)
        pattern = next(
            pattern
            for its_method, pattern in self.routes
            if its_method == method and compile_path(pattern)[0].match(address.path)
        )
        return f"{method} {pattern}" + "".join(f" ?{name}" for name in parse_qs(address.query))
