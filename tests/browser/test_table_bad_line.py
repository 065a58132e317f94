"""The page shows the truth after a line that refuses, hangs or loses answers."""

import re

import pytest
from playwright.sync_api import Page, expect

from burgundy.game.game import Game
from tests.browser.helpers import PHONE, undrawn_pictures
from tests.browser.proxy import Proxy, answer
from tests.browser.table import (
    control,
    deal,
    moves_made,
    pick_first,
    play_plain_turn,
    sit_at,
    tap,
    visit_table,
)
from tests.web.helpers import eventually
from tests.web.positions import game_where

ANNE, BO, CY = {"name": "Anne"}, {"name": "Bo"}, {"name": "Cy"}
REFUSE_COOKIES = "Object.defineProperty(document, 'cookie', { get: () => '', set() {} })"


@pytest.fixture
def line(server):
    proxy = Proxy(server.url)
    yield proxy
    proxy.close()


@pytest.fixture
def page(visit, line) -> Page:
    """A phone behind the bad line."""
    return visit(PHONE, base_url=line.url)


def notice(page: Page, name: str):
    return page.locator(f"[data-notice={name}]")


@pytest.mark.server_only
def test_cards_are_drawn_with_no_further_request(page):
    sit_at(page, Game(1, seed=7))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    play_plain_turn(page)
    assert page.locator("#table .icon").count() > 50
    assert undrawn_pictures(page) == []
    assert [url for url in asked if "/static/" in url] == []


@pytest.mark.server_only
def test_a_move_whose_answer_was_lost_does_not_count_twice(page, line):
    table = sit_at(page, Game(1, seed=7))
    play = pick_first(page)
    fates = iter(["drop"])
    line.fate = lambda data: next(fates, "pass") if b"/moves" in data else "pass"
    tap(page, "silver")
    expect(control(page, "end")).to_be_visible()
    expect(page.locator("[data-notice]")).to_have_count(0)
    assert moves_made(page, table) == [play, "silver"]


def end_the_turn_offline(page: Page, host: Page, line: Proxy) -> dict:
    table = deal(host, ANNE, BO, CY)
    page.goto(f"/tables/{table['id']}#seat={table['seats'][0]['token']}")
    pick_first(page)
    tap(page, "silver")
    line.go_down()
    control(page, "end").click()
    expect(notice(page, "offline")).to_be_visible()
    return table


@pytest.mark.server_only
def test_a_move_made_offline_is_played_though_a_seat_has_resigned_meanwhile(page, phone, line):
    table = end_the_turn_offline(page, phone, line)
    assert phone.request.post(f"/web/tables/{table['id']}/resign", data={"seat": 2}).ok
    line.come_back()
    expect(page.locator(".prompt")).to_contain_text("Waiting for Bo")
    expect(page.locator("[data-notice]")).to_have_count(0)
    assert moves_made(phone, table)[2:] == ["end"]


@pytest.mark.server_only
def test_a_move_made_offline_that_comes_too_late_is_said_to_be_lost(page, phone, line):
    table = end_the_turn_offline(page, phone, line)
    bearer = {"Authorization": f"Bearer {table['seats'][0]['token']}"}
    path = f"/api/tables/{table['id']}"
    version = phone.request.get(path, headers=bearer).json()["version"]
    assert phone.request.post(f"{path}/undo", headers=bearer, data={"version": version}).ok
    line.come_back()
    expect(notice(page, "refusal")).to_contain_text("The table has changed")
    assert "end" not in moves_made(phone, table)


@pytest.mark.server_only
def test_a_line_that_hangs_and_returns_leaves_no_banner(page, line):
    page.clock.install()
    visit_table(page, deal(page, ANNE, {"open": True}))
    page.locator("dialog[open] [data-close-dialog]").click()
    play_plain_turn(page)
    line.fate = lambda _: "hang"
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(5500)
    eventually(lambda: any(b"cache-control" in data.lower() for _, data in line.hanging))
    with page.expect_websocket() as opened:
        line.come_back()
        page.clock.fast_forward(10_000)
        page.clock.run_for(3000)
    opened.value.wait_for_event("framereceived")
    with page.expect_response(lambda response: response.status == 504):
        line.time_out()
    page.wait_for_timeout(200)
    expect(notice(page, "offline")).to_have_count(0, timeout=1)


@pytest.mark.server_only
def test_a_busy_servers_message_goes_when_it_takes_the_move(page, line):
    table = sit_at(page, Game(1, seed=7))
    play = pick_first(page)
    busy = answer(503, {"code": "server_busy", "message": "The server is busy."})
    line.fate = lambda data: busy if b"/moves" in data else "pass"
    control(page, "silver").click()
    expect(page.locator("[data-notice]")).to_have_text("The server is busy.")
    line.come_back()
    expect(control(page, "end")).to_be_visible()
    expect(page.locator("[data-notice]")).to_have_count(0)
    assert moves_made(page, table) == [play, "silver"]


@pytest.mark.server_only
def test_a_replay_stepped_offline_stays_where_its_table_is(page, line):
    game = game_where(1, lambda view: view.over)
    table = sit_at(page, game)
    page.goto(f"/tables/{table['id']}/replay#move=3")
    expect(page.locator("#stage")).to_have_attribute("data-shown-move", "3")
    line.go_down()
    for _ in range(3):
        page.locator("[data-step=next]").click()
    expect(page.locator(".toast.error")).to_be_visible()
    page.wait_for_timeout(500)
    assert page.url.endswith("#move=3")
    line.come_back()
    with page.expect_request("**/play-from*") as branching:
        page.locator("#play-from").click()
    assert branching.value.post_data_json["move_count"] == 3


@pytest.mark.server_only
def test_a_browser_that_refuses_cookies_is_told_so_at_home(page, line):
    line.keeps_cookies = False
    page.add_init_script(REFUSE_COOKIES)
    page.goto("/")
    expect(page.get_by_role("dialog", name="Allow cookies to play")).to_be_visible()


@pytest.mark.server_only
def test_a_guest_whose_cookie_is_lost_takes_no_seat(page, phone, line):
    line.keeps_cookies = False
    table = deal(phone, ANNE, {"open": True})
    invite = phone.request.get(f"/web/tables/{table['id']}/invite").json()["invite"]
    page.goto(f"/tables/{table['id']}#invite={invite}")
    expect(page.get_by_role("dialog", name="Allow cookies to play")).to_be_visible()
    expect(page.locator("[data-join]")).to_have_count(0)


@pytest.mark.server_only
def test_a_browser_without_container_queries_gets_a_notice(phone):
    phone.goto("/")
    expect(phone.locator(".old-browser")).to_be_hidden()

    def forget_them(route) -> None:
        styles = route.fetch().text().replace("container-type", "unknown-property")
        route.fulfill(body=styles, content_type="text/css")

    phone.route("**/*.css", forget_them)
    phone.reload()
    expect(phone.locator(".old-browser")).to_be_in_viewport()


def test_a_home_screen_app_shares_a_download_and_stays_on_its_page(phone):
    phone.add_init_script(
        """navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = await files[0].text(); };"""
    )
    game = game_where(1, lambda view: view.over)
    table = sit_at(phone, game)
    phone.goto(f"/tables/{table['id']}/replay")
    phone.locator("a[download]").click()
    phone.get_by_role("button", name="Send…").click()
    assert Game.from_record(phone.wait_for_function("() => window.shared").json_value()).over
    expect(phone).to_have_url(re.compile("/replay"))
