"""A server under a sub-path, behind a proxy that passes the path on or cuts it off."""

import re
from urllib.parse import urljoin

import pytest
from fastapi.testclient import TestClient

from burgundy.web.site import Site
from tests.web.helpers import open_app

HOST = "https://club.example"
# The application has a page of this name too.
PUBLIC = f"{HOST}/games"
ADDRESS = re.compile(r'\b(?:href|src|action)="([^"#]+)')


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with open_app(tmp_path_factory.mktemp("server"), Site(public_url=PUBLIC)) as first:
        yield first


def browser_for(running, *, cuts_path, host=HOST):
    async def proxy(scope, receive, send):
        assert host != HOST or scope["path"].startswith("/games")
        if cuts_path:
            scope["path"] = scope["path"].removeprefix("/games")
        await running.app(scope, receive, send)

    client = TestClient(proxy, base_url=host, headers={"Origin": host, "Accept": "text/html"})
    client.portal = running.portal
    return client


@pytest.fixture(params=[False, True], ids=["passed on", "cut off"])
def browser(running, request):
    return browser_for(running, cuts_path=request.param)


def test_every_link_on_every_page_stays_under_the_sub_path_and_leads_somewhere(browser):
    table = browser.post("/games/web/solo", json={}).json()["id"]
    browser.post(f"/games/web/tables/{table}/resign", json={"seat": None}).raise_for_status()
    waiting = {f"{PUBLIC}/", f"{PUBLIC}/docs", f"{PUBLIC}/tables/{table}/replay"}
    seen = set()
    while waiting:
        seen.add(address := waiting.pop())
        answer = browser.get(address)
        assert answer.status_code == 200, address
        if "text/html" in answer.headers["content-type"]:
            links = (
                urljoin(address, link.replace("&amp;", "&"))
                for link in ADDRESS.findall(answer.text)
            )
            waiting |= {link for link in links if link.startswith(HOST) and "lang=" not in link}
            waiting -= seen
    assert {f"{PUBLIC}/games", f"{PUBLIC}/rules", f"{PUBLIC}/tables/{table}"} <= seen


def test_cookies_go_to_the_sub_path_alone_and_files_set_none(browser):
    page = browser.get("/games/?lang=zh-TW")
    assert [cookie.path for cookie in browser.cookies.jar] == ["/games", "/games"]
    assert 'data-home="/games/"' in page.text
    file = browser.get("/games/static/base/base.css")
    assert (file.headers["cache-control"], "set-cookie" in file.headers) == ("no-cache", False)


def test_links_for_others_and_the_manifest_carry_the_sub_path(browser):
    table = browser.post("/games/api/tables", json={"seats": [{}, {"open": True}]}).json()
    assert table["invite_url"].startswith(f"{PUBLIC}/tables/{table['id']}#invite=")
    manifest = browser.get("/games/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["scope"]) == ("/games/", "/games/")
    assert [browser.get(icon["src"]).status_code for icon in manifest["icons"]] == [200, 200]


def test_the_guards_and_the_socket_work_there(browser):
    assert browser.get("/games/api/tables/none").json()["code"]
    foreign = browser.post("/games/web/solo", json={}, headers={"Origin": "https://other.example"})
    assert foreign.json()["code"] == "wrong_origin"
    table = browser.post("/games/web/solo", json={}).json()["id"]
    with browser.websocket_connect(f"wss://club.example/games/web/tables/{table}/socket") as socket:
        assert socket.receive_json()["type"] == "state"


def test_a_server_at_the_hosts_root_does_not_take_a_visitors_games(browser):
    table = browser.post("/games/web/solo", json={}).json()["id"]
    own = browser.cookies["burgundy_visitor"]
    both = f"burgundy_visitor={own}; burgundy_visitor={own[::-1]}"
    assert table in browser.get("/games/", headers={"Cookie": both}).text


def test_the_servers_own_address_keeps_its_visitor_with_and_without_the_sub_path(running):
    local = browser_for(running, cuts_path=False, host="http://localhost")
    table = local.post("/games/web/solo", json={}).json()["id"]
    assert table in local.get("/").text
    assert table in local.get("/games/").text


def test_the_sub_path_without_its_slash_leads_home(tmp_path):
    with open_app(tmp_path, Site(public_url="http://localhost/Play/here")) as client:
        assert client.get("/Play/here?lang=en").url == "http://localhost/Play/here/?lang=en"
        assert client.get("/Play/here/nowhere").status_code == 404
