"""Windows' event loop, under a real uvicorn, with Windows' faults mocked."""

import select
import selectors
import socket
import threading
from contextlib import ExitStack, suppress

import pytest
import uvicorn

from burgundy.server import event_loop
from tests.web.helpers import PATIENCE, eventually

MOST = 5
OWN_SOCKETS = 2


class SmallSelector(selectors.SelectSelector):
    """Fails as Windows' does at 512."""

    def _select(self, readers, writers, errors, timeout):
        if len(readers) > MOST + OWN_SOCKETS:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, errors, timeout)


async def answer(_scope, _receive, send):
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


@pytest.fixture
def connect(monkeypatch):
    monkeypatch.setattr(event_loop, "MOST_CONNECTIONS", MOST)
    monkeypatch.setattr(selectors, "DefaultSelector", SmallSelector)
    loop = "burgundy.server.event_loop:BoundedSelectorLoop"
    settings = {"lifespan": "off", "log_config": None, "timeout_keep_alive": PATIENCE}
    server = uvicorn.Server(uvicorn.Config(answer, loop=loop, **settings))
    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as clients:
        address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        yield lambda: clients.enter_context(socket.create_connection(address, PATIENCE))
        server.should_exit = True
        thread.join()


def is_answered(client):
    with suppress(ConnectionError):
        client.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return client.recv(1024).startswith(b"HTTP/1.1 204")
    return False


def test_a_reset_before_accepting_leaves_the_server_listening(connect, monkeypatch, caplog):
    accept = socket.socket.accept

    def reset_once(listener):
        accept(listener)[0].close()
        monkeypatch.setattr(socket.socket, "accept", accept)
        raise ConnectionResetError

    monkeypatch.setattr(socket.socket, "accept", reset_once)
    assert [is_answered(connect()) for _ in range(2)] == [False, True]
    assert caplog.text == ""


def test_connections_past_the_most_are_dropped_and_the_others_go_on(connect):
    clients = [connect() for _ in range(MOST + 3)]
    assert [is_answered(client) for client in clients] == [True] * MOST + [False] * 3
    clients[0].close()
    assert is_answered(clients[1])
    assert eventually(lambda: is_answered(connect()))
