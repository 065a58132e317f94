"""Let phones join. A second loopback address stands in for the home network's."""

import threading
from contextlib import contextmanager

import httpx
import pytest
import uvicorn

from burgundy.server import network
from burgundy.server.phones import OpenableServer
from burgundy.web.site import Site
from tests.web.helpers import PATIENCE, eventually, make_app, open_app

AT_HOME, STAND_IN = "192.168.1.20", "127.0.0.2"


@contextmanager
def closed_server(folder, monkeypatch, addresses):
    listen, site = network.listen, Site()
    monkeypatch.setattr(network, "home_addresses", lambda: addresses)
    monkeypatch.setattr(network, "listen", lambda _address, port: listen(STAND_IN, port))
    with listen(network.THIS_MACHINE, 0) as listener:
        port = listener.getsockname()[1]
        server = OpenableServer(uvicorn.Config(make_app(folder, site), log_config=None), site, port)
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            eventually(lambda: server.started)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE) as computer:
                yield computer, port
        finally:
            server.should_exit = True
            thread.join(PATIENCE)
            assert not thread.is_alive()


def test_the_server_opens_with_no_restart_and_invitations_then_show_a_code(tmp_path, monkeypatch):
    with closed_server(tmp_path, monkeypatch, [AT_HOME]) as (computer, port):
        phone = httpx.Client(
            base_url=f"http://{STAND_IN}:{port}",
            headers={"Host": f"{AT_HOME}:{port}"},
            timeout=PATIENCE,
        )
        assert 'href="/phones"' in computer.get("/").text
        assert computer.get("/phones").is_success
        table_id = computer.post("/web/new-game", json={"seats": [{}, {"open": True}]}).json()["id"]
        assert computer.get(f"/web/tables/{table_id}/invite").json()["svg"] is None
        with pytest.raises(httpx.ConnectError):
            phone.get("/")

        for _ in range(2):
            assert computer.post("/web/phones").json()["url"] == f"http://{AT_HOME}:{port}/"
        invitation = computer.get(f"/web/tables/{table_id}/invite").json()
        assert invitation["url"].startswith(f"http://{AT_HOME}:{port}/tables/")
        assert invitation["svg"].startswith("<svg")
        assert 'href="/phones"' not in phone.get("/").text
        assert phone.post("/web/phones").json()["code"] == "computer_only"
        joined = phone.post(f"/web/tables/{table_id}/join", json={"invite": invitation["invite"]})
        assert joined.json()["seat"] == 1
    with pytest.raises(httpx.TransportError):
        phone.get("/")


def test_a_computer_with_no_network_says_so(tmp_path, monkeypatch):
    with closed_server(tmp_path, monkeypatch, []) as (computer, _):
        assert computer.post("/web/phones").json()["code"] == "no_network"


def test_a_phone_that_calls_the_server_localhost_is_not_the_computer(tmp_path):
    opened = []
    with open_app(tmp_path, Site(let_phones_join=lambda: opened.append(True))) as stranger:
        assert (stranger.post("/web/phones").status_code, opened) == (403, [])


def test_a_server_on_every_address_of_no_network_shows_no_code(tmp_path):
    with open_app(tmp_path, Site(network_url="http://127.0.0.1:8000")) as client:
        assert client.post("/web/private-link").json()["svg"] is None
