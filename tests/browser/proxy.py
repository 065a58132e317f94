"""A bad line between a browser and the tests' server: it refuses, hangs, and drops answers."""

import json
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

CHUNK = 65_536


def answer(status: int, body: dict) -> bytes:
    content = json.dumps(body).encode()
    head = f"HTTP/1.1 {status} Trouble\r\nContent-Type: application/json\r\nConnection: close\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


def cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


class Proxy:
    """`fate` says what becomes of the bytes that a browser sends.

    It gives "pass", "refuse", "hang", "drop" to lose the answer, or an answer of its own.
    """

    def __init__(self, server_url: str) -> None:
        self.fate: Callable[[bytes], str | bytes] = lambda _: "pass"
        self.keeps_cookies = True
        self.hanging: list[tuple[socket.socket, bytes]] = []
        self._server = ("127.0.0.1", urlsplit(server_url).port)
        self._browsers: list[socket.socket] = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def go_down(self) -> None:
        self.fate = lambda _: "refuse"
        for browser in self._browsers:
            cut(browser)

    def come_back(self) -> None:
        self.fate = lambda _: "pass"

    def time_out(self) -> None:
        """Give up on all that hangs, as a gateway would."""
        for browser, _ in self.hanging:
            with suppress(OSError):
                browser.sendall(answer(504, {}))

    def close(self) -> None:
        self.go_down()
        cut(self._listener)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                self._browsers.append(browser)
                threading.Thread(target=self._carry_requests, args=[browser], daemon=True).start()

    def _carry_requests(self, browser: socket.socket) -> None:
        drops = threading.Event()
        is_stuck = False
        with suppress(OSError), browser, socket.create_connection(self._server) as server:
            way_back = (server, browser, drops)
            threading.Thread(target=self._carry_answers, args=way_back, daemon=True).start()
            while (data := browser.recv(CHUNK)) and (fate := self.fate(data)) != "refuse":
                if is_stuck:
                    continue
                if fate == "drop":
                    drops.set()
                if fate in ("pass", "drop"):
                    server.sendall(data)
                    continue
                is_stuck = True
                if fate == "hang":
                    self.hanging.append((browser, data))
                else:
                    browser.sendall(fate)
            cut(server)

    def _carry_answers(
        self, server: socket.socket, browser: socket.socket, drops: threading.Event
    ) -> None:
        with suppress(OSError):
            while (data := server.recv(CHUNK)) and not drops.is_set():
                kept = data if self.keeps_cookies else data.replace(b"set-cookie", b"no--cookie")
                browser.sendall(kept)
        if not any(browser is stuck for stuck, _ in self.hanging):
            cut(browser)
