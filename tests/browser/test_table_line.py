"""Stale tabs, dropped lines, restarts and upgrades: the table catches up, and no move is lost."""

import json

import pytest
from playwright.sync_api import Page, Route, expect

from burgundy.game.game import Game
from tests.browser.helpers import PHONE, Server
from tests.browser.table import (
    control,
    moves_made,
    pick_first,
    play_plain_turn,
    sit_at,
    visit_table,
)


def silence_the_socket(page: Page) -> None:
    """Like a line that died in the phone's sleep: it looks open, and nothing more comes."""

    def keep_open(socket) -> None:
        socket.send(json.dumps({"type": "pong"}))

    page.route_web_socket("**/socket*", keep_open)


@pytest.mark.server_only
def test_a_tap_in_a_stale_tab_is_refused_and_the_message_stays(phone):
    table = sit_at(phone, Game(1, seed=7))
    stale = phone.context.new_page()
    silence_the_socket(stale)
    visit_table(stale, table)
    play_plain_turn(phone)
    stale.locator(".hand [data-move]").last.click()
    control(stale, "silver").click()
    expect(stale.locator("[data-notice=refusal]")).to_contain_text("The table has changed")
    expect(stale.locator(".round strong")).to_have_text("Round A · 2/6")
    assert len(moves_made(phone, table)) == 3
    stale.locator("[data-command=explain]").click()
    expect(stale.locator("[data-notice=refusal]")).to_be_visible()


@pytest.mark.server_only
def test_a_phone_that_wakes_to_a_dead_line_catches_up(phone):
    table = sit_at(phone, Game(1, seed=7))
    sleeper = phone.context.new_page()
    sleeper.clock.install()
    silence_the_socket(sleeper)
    visit_table(sleeper, table)
    play_plain_turn(phone)
    sleeper.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sleeper.clock.run_for(6000)
    expect(sleeper.locator(".round strong")).to_have_text("Round A · 2/6")


@pytest.mark.server_only
def test_a_move_made_offline_is_played_once_when_the_line_is_back(phone):
    table = sit_at(phone, Game(1, seed=7))
    play = pick_first(phone)
    phone.context.set_offline(True)
    control(phone, "silver").click()
    expect(phone.locator("[data-notice=offline]")).to_be_visible()
    phone.context.set_offline(False)
    expect(control(phone, "end")).to_be_visible()
    expect(phone.locator("[data-notice]")).to_have_count(0)
    assert moves_made(phone, table) == [play, "silver"]


@pytest.mark.server_only
def test_play_goes_on_through_a_restart_of_the_server(visit, tmp_path):
    server = Server(tmp_path)
    server.start()
    try:
        page = visit(PHONE, base_url=server.url)
        table = sit_at(page, Game(1, seed=7))
        play = pick_first(page)
        server.stop()
        control(page, "silver").click()
        expect(page.locator("[data-notice=offline]")).to_be_visible()
        server.start()
        expect(control(page, "end")).to_be_visible()
        assert moves_made(page, table) == [play, "silver"]
    finally:
        server.stop()


@pytest.mark.server_only
def test_a_page_from_an_older_release_reloads_itself(phone):
    table = sit_at(phone, Game(1, seed=7))
    build = phone.request.get(f"/web/tables/{table['id']}").json()["build"]

    def age(route: Route) -> None:
        route.fulfill(body=route.fetch().text().replace(build, "older"), content_type="text/html")

    phone.route(f"**/tables/{table['id']}", age, times=1)
    phone.goto(f"/tables/{table['id']}", wait_until="commit")
    phone.wait_for_function(
        "(build) => document.querySelector('#state')?.text.includes(build)", arg=build
    )
