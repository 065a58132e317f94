"""Host, Origin, headers, cookies and limits."""

import json

import pytest
from starlette.websockets import WebSocketDisconnect

from burgundy.tables.limits import Limits, Rate
from burgundy.web.headers import VISITOR_COOKIE
from burgundy.web.site import Site
from tests.web.helpers import another_visitor, create_table, eventually, open_app, open_socket

SOLO = {"seats": [{}]}
AT_HOME = Site(network_url="http://192.168.1.5:8000", host_names=("den.local",))
PROXIED = Site(public_url="https://games.example")
ALMOST_NEVER = 1e-6


@pytest.mark.parametrize(
    ("site", "host", "allowed"),
    [
        (Site(), "localhost:8000", True),
        (Site(), "127.0.0.1:8000", True),
        (Site(), "[::1]:8000", True),
        (Site(), "192.168.1.5:8000", False),
        (Site(), "other.example", False),
        (Site(), "localhost.other.example", False),
        (Site(), "other.example@localhost", False),
        (Site(), "localhost/other", False),
        (Site(), "localhost:other", False),
        (Site(), "[", False),
        (Site(), "", False),
        (AT_HOME, "192.168.1.77:8000", True),
        (AT_HOME, "DEN.local:8000", True),
        (AT_HOME, "other.example", False),
        (PROXIED, "games.example", True),
        (PROXIED, "games.example.other.example", False),
    ],
)
def test_the_names_that_a_server_answers_to(site, host, allowed):
    assert site.answers_to(host) == allowed


@pytest.mark.parametrize("path", ["/", "/healthz", "/static/api/docs.css"])
def test_a_strange_host_is_refused_everywhere(client, path):
    answer = client.get(path, headers={"Host": "other.example"})
    assert (answer.status_code, answer.json()["code"]) == (400, "wrong_host")


def test_links_for_others_use_the_address_that_they_can_reach():
    assert AT_HOME.url_for_others("http", "127.0.0.1:8000") == "http://192.168.1.5:8000"
    assert AT_HOME.url_for_others("http", "den.local:8000") == "http://den.local:8000"
    assert PROXIED.url_for_others("http", "localhost") == "https://games.example"
    assert PROXIED.trusts("https://games.example", "127.0.0.1:8000")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
    ids=str,
)
def test_another_sites_page_can_neither_post_nor_open_a_socket(client, headers):
    (red,) = create_table(client, {})
    answer = client.post(f"/web/tables/{red.id}/resign", headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (403, "wrong_origin")
    assert "set-cookie" not in answer.headers
    with pytest.raises(WebSocketDisconnect), open_socket(client, red.id, **headers):
        pass
    with open_socket(client, red.id, Origin="http://localhost") as socket:
        assert socket.receive_json()["version"] == 0


@pytest.mark.parametrize("path", ["/", "/docs", "/nowhere", "/api/bots", "/static/api/docs.css"])
def test_every_answer_carries_the_strict_policy(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "*", "http"))
    assert headers["referrer-policy"] == "same-origin"
    assert headers["cache-control"] == ("no-cache" if "static" in path else "no-store")


def test_files_are_compressed_and_revalidated(client):
    first = client.get("/static/base/base.css")
    assert first.headers["content-encoding"] == "gzip"
    again = client.get("/static/base/base.css", headers={"If-None-Match": first.headers["etag"]})
    assert again.status_code == 304
    for outside in ("/static/%2e%2e/app.py", "/static/%00"):
        assert client.get(outside).status_code == 404


def test_head_is_answered_wherever_get_is(client):
    eventually(lambda: client.get("/healthz").is_success)
    assert [client.head(path).status_code for path in ("/", "/healthz")] == [200, 200]


def test_a_person_gets_a_page_for_an_error_and_a_program_json(client):
    assert "<html" in client.get("/nowhere", headers={"Accept": "text/html"}).text
    assert client.get("/nowhere").json()["code"] == "no_such_address"


def test_the_cookie_is_secret_and_renewed_with_each_page(client):
    first, second = (client.get("/").headers["set-cookie"] for _ in range(2))
    assert first == second
    assert all(part in first for part in ("HttpOnly", "SameSite=Lax", "Max-Age"))
    assert "Secure" in client.get("https://localhost/").headers["set-cookie"]


def test_a_cookie_that_we_did_not_make_is_replaced(client):
    answer = client.get("/", headers={"Cookie": f"{VISITOR_COOKIE}=1"})
    assert len(answer.cookies[VISITOR_COOKIE]) == 32


@pytest.mark.parametrize("path", ["/healthz", "/favicon.ico", "/static/api/docs.css"])
def test_what_a_browser_fetches_without_cookies_sets_none(client, path):
    assert "set-cookie" not in client.get(path).headers


def test_a_chosen_language_is_remembered(client):
    client.get("/?lang=zh-TW")
    assert 'lang="zh-Hant-TW"' in client.get("/").text


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (b" " * 600_000, 413, "body_too_large"),
        ([b" " * 100_000] * 6, 413, "body_too_large"),
        (b"[" * 100_000, 422, "nested_too_deeply"),
        (b'{"a":' * 17 + b"1" + b"}" * 17, 422, "nested_too_deeply"),
        (b"[]" * 20 + b'"' + b'\\"' * 200_000, 422, "body_unreadable"),
        (b"\xff\xfe{", 400, "body_unreadable"),
        (b'{"seats": ' + b"9" * 10_000 + b"}", 400, "body_unreadable"),
        (b"", 422, "bad_field"),
    ],
    ids=["long", "chunks", "lists", "objects", "endless text", "bytes", "long number", "empty"],
)
def test_a_bad_body_gets_a_clear_refusal(client, content, status, code):
    answer = client.post("/api/tables", content=content)
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_brackets_in_a_name_are_no_nesting(client):
    body = json.dumps({"seats": [{"name": '"' + "[" * 20}]})
    assert client.post("/api/tables", content=body).status_code == 201


def test_new_tables_are_limited_by_visitor_and_far_higher_by_address(tmp_path):
    limits = Limits(
        tables_per_visitor=Rate(2, ALMOST_NEVER), tables_per_address=Rate(3, ALMOST_NEVER)
    )
    with open_app(tmp_path, limits=limits) as first:
        second = another_visitor(first)
        statuses = []
        for visitor in (first, first, first, first, second, second):
            visitor.get("/")
            answer = visitor.post("/api/tables", json=SOLO)
            statuses.append(answer.status_code)
    assert statuses == [201, 201, 429, 429, 201, 429]
    assert int(answer.headers["retry-after"]) == answer.json()["params"]["seconds"] > 0


def test_one_seat_that_floods_does_not_stop_another(tmp_path):
    with open_app(tmp_path, limits=Limits(moves_per_visitor=Rate(3, ALMOST_NEVER))) as client:
        red, blue = create_table(client)
        red.play_turn()
        assert red.post("/undo", version=3).json()["code"] == "too_many_moves"
        assert blue.play_turn()["version"] == 6
