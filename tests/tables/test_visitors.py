"""A visitor's list, settings and private link."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from burgundy.tables import schema
from burgundy.tables.daily import daily_try
from burgundy.tables.listing import my_tables, remove
from burgundy.tables.opening import open_daily
from burgundy.tables.playing import look
from burgundy.tables.seating import resign
from burgundy.tables.table import Who
from burgundy.tables.visitors import (
    follow_link,
    identify,
    private_link,
    remember,
    revoke_links,
    settings,
)
from tests.tables.helpers import ANN, BEN, by_link, play_turn, refused, solo


def ids(hall, visitor, **options):
    return [listed.id for listed in my_tables(hall, visitor, **options)]


def test_my_list_has_only_my_games_and_first_those_that_wait_for_me(any_hall):
    waiting, moved, finished = solo(any_hall), by_link(any_hall, BEN), solo(any_hall)
    solo(any_hall, Who("cai"))
    play_turn(any_hall, moved)
    resign(any_hall, finished, ANN)
    assert ids(any_hall, "ann") == [waiting, moved]
    assert ids(any_hall, "ann", limit=1) == [waiting]
    assert ids(any_hall, "ann", over=True) == [finished]
    assert [listed.my_turn for listed in my_tables(any_hall, "ben")] == [True]


def test_removing_a_shared_table_takes_it_from_nobody_else(any_hall):
    table_id = by_link(any_hall, BEN)
    remove(any_hall, table_id, "ann")
    assert (ids(any_hall, "ann"), ids(any_hall, "ben")) == ([], [table_id])
    assert look(any_hall, table_id, BEN).seat == 1


def test_only_its_owner_deletes_a_table(any_hall):
    table_id = solo(any_hall)
    remove(any_hall, table_id, "ben")
    assert ids(any_hall, "ann") == [table_id]
    remove(any_hall, table_id, "ann")
    with refused("no_table"):
        look(any_hall, table_id, ANN)


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "end"},
        {"options": "{"},
        {"marks": "[1]"},
        {"rules": 99},
        {"edition": "standard-99"},
        {"seed": "x"},
        {"players": 3},
    ],
    ids=str,
)
def test_one_bad_save_never_breaks_the_list(hall, damage):
    bad, good = solo(hall), solo(hall)
    with hall.database.writing() as connection:
        connection.execute(update(schema.tables).filter_by(id=bad).values(damage))
    hall.store.memory.clear()
    assert set(ids(hall, "ann")) == {bad, good}
    with refused("table_damaged"):
        look(hall, bad, ANN)
    remove(hall, bad, "ann")
    assert ids(hall, "ann") == [good]


def test_settings_merge_and_stay_text(any_hall):
    name = "'); DROP TABLE visitors; -- %s \0 小明"
    remember(any_hall, "ann", {"name": name, "theme": "dark"})
    remember(any_hall, "ann", {"theme": None, "speed": 2})
    assert settings(any_hall, "ann") == {"name": name, "speed": 2}
    assert settings(any_hall, "ben") == {}


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("x" * 9000, "settings_too_large"),
        (float("nan"), "settings_malformed"),
        ("\ud800", "settings_malformed"),
    ],
    ids=["long", "nan", "half a character"],
)
def test_bad_settings_are_refused_whole(hall, value, code):
    with refused(code):
        remember(hall, "ann", {"theme": "dark", "name": value})
    assert settings(hall, "ann") == {}


def test_a_private_link_joins_the_games_of_both_browsers(any_hall):
    today = datetime.now(UTC).date()
    laptop, phone = (identify(any_hall, cookie) for cookie in ("laptop", "phone"))
    earlier = open_daily(any_hall, phone, None, today).table.id
    later = open_daily(any_hall, laptop, None, today).table.id
    remember(any_hall, laptop, {"theme": "dark"})
    remember(any_hall, phone, {"theme": "light", "sound": True})
    secret = private_link(any_hall, laptop)
    for _ in range(2):
        assert follow_link(any_hall, identify(any_hall, "phone"), secret) == laptop
    assert identify(any_hall, "phone") == laptop
    assert set(ids(any_hall, laptop)) == {earlier, later}
    assert look(any_hall, earlier, Who(laptop)).my_turn
    assert daily_try(any_hall, laptop, today) == earlier
    assert settings(any_hall, laptop) == {"theme": "dark", "sound": True}


def test_links_and_browsers_follow_through_a_second_merge(any_hall):
    first, second, third = (identify(any_hall, cookie) for cookie in "123")
    old_link = private_link(any_hall, first)
    follow_link(any_hall, second, old_link)
    follow_link(any_hall, first, private_link(any_hall, third))
    follow_link(any_hall, identify(any_hall, "4"), old_link)
    assert {identify(any_hall, cookie) for cookie in "1234"} == {third}


def test_a_revoked_link_opens_nothing(hall):
    secret = private_link(hall, "ann")
    revoke_links(hall, "ann")
    with refused("wrong_private_link"):
        follow_link(hall, "ben", secret)
