"""What one page began is still there on the next: a rematch, a challenge, a table's numbers."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages_helpers import AT_A_TABLE, give_up, post
from tests.browser.readers import for_both_readers, page_faults
from tests.browser.table import deal, visit_table
from tests.browser.test_tutorial import expect_step, follow
from tests.web.test_numbers_at_a_table import NAME, corrected_edition
from tests.web.test_waiting_challenge import PATH


def table_by_link(host, guest) -> dict:
    table = deal(host, {"name": "Anne"}, {"open": True})
    post(guest, f"/web/tables/{table['id']}/join", {"invite": table["invite"], "name": "Bo"})
    return table


@pytest.mark.server_only
@for_both_readers
def test_a_rematch_is_joined_declined_and_joined_again(visit, device, words):
    host, guest = (visit(device, words.language) for _ in range(2))
    old = table_by_link(host, guest)
    give_up(guest, old["id"])
    visit_table(guest, old)
    visit_table(host, old)
    host.locator("[data-command='open:rematch']").click()
    expect(host.locator(".prompt")).to_contain_text(words.say("table.prompt.invited", name="Bo"))
    join = guest.get_by_role("button", name=words.say("table.result.join_rematch"))
    way_there = guest.get_by_role("link", name=words.say("table.result.go_to_rematch"))
    no_thanks = guest.locator("[data-command=decline]")

    expect(no_thanks).to_be_visible()
    join.click()
    expect(guest).to_have_url(host.url)
    guest.go_back()
    expect(way_there).to_be_visible()
    assert page_faults(guest) == []
    no_thanks.click()
    declined = words.say("table.notice.declined", name="Bo")
    expect(host.locator("[data-notice=open]")).to_contain_text(declined)
    assert page_faults(host) == []

    expect(guest.locator(".welcome")).to_be_visible()
    guest.go_back()
    expect(join).to_be_visible()
    expect(no_thanks).to_have_count(0)
    join.click()
    expect(guest.locator(".hand [data-move]").first).to_be_visible()
    expect(host.locator("[data-notice]")).to_have_count(0)


@pytest.mark.server_only
@for_both_readers
def test_home_tells_one_of_the_rematch_and_the_other_of_the_answer(visit, device, words):
    host, guest = (visit(device, words.language) for _ in range(2))
    old = table_by_link(host, guest)
    give_up(guest, old["id"])
    guest.goto("/")
    expect(guest.locator("#asked")).to_be_hidden()
    post(host, f"/web/tables/{old['id']}/rematch", {})
    guest.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(guest.locator("#asked")).to_contain_text(words.say("pages.games.invited", name="Anne"))
    assert page_faults(guest) == []
    guest.locator("#asked a").click()
    guest.locator("[data-command=decline]").click()
    expect(guest.locator(".welcome")).to_be_visible()
    expect(guest.locator("#asked")).to_be_hidden()
    host.goto("/")
    expect(host.locator("#asked")).to_contain_text(words.say("pages.games.declined", name="Bo"))
    assert page_faults(host) == []


@for_both_readers
def test_a_challenge_waits_through_the_tutorial(visit, device, words):
    page = visit(device, words.language)
    waits = words.say("challenge.waiting", name="Amy", score=32)
    page.goto(PATH)
    page.get_by_role("button", name=words.say("challenge.new_here")).click()
    page.locator("#start").click()
    expect_step(page, "scores")
    follow(page)
    expect(page.locator("#coach-done").get_by_role("link", name=waits)).to_be_in_viewport(ratio=1)
    assert page_faults(page) == []

    page.locator("#coach-play-on").click()
    give_up(page, page.url.rpartition("/")[2])
    expect(page.locator(".tidings")).to_contain_text(waits)
    assert page_faults(page) == []
    page.locator(".tidings a").click()
    expect(page.locator("[data-answer=turn-down]")).to_be_visible()
    assert page_faults(page) == []
    page.goto("/")
    assert page_faults(page) == []
    page.get_by_role("link", name=waits).click()
    page.locator("#accept [type=submit]").click()
    expect(page).to_have_url(AT_A_TABLE)
    page.goto("/")
    expect(page.locator("#asked")).to_be_hidden()


@pytest.mark.server_only
@for_both_readers
def test_a_guest_reads_on_with_the_tables_numbers(visit, device, words):
    host, guest = (visit(device, words.language) for _ in range(2))
    post(host, "/web/edition", corrected_edition())
    table = post(host, "/web/new-game", {"seats": [{"name": "Anne"}, {"open": True}]})
    invite = host.request.get(f"/web/tables/{table['id']}/invite").json()["invite"]
    post(guest, f"/web/tables/{table['id']}/join", {"invite": invite, "name": "Bo"})
    visit_table(guest, table)
    guest.locator("[data-command=menu]").click()
    guest.get_by_role("link", name=words.say("base.nav.rules"), exact=True).click()
    for page in ("strategy", "rulings", "aid"):
        guest.locator(f".learn-tabs a[href*='/{page}']").click()
        expect(guest).to_have_url(f"/{page}?table={table['id']}")
        expect(guest.locator("main")).to_contain_text(NAME)
        assert page_faults(guest) == []
