"""A visitor's list, settings and private link."""

import json

import pytest
from sqlalchemy import update

from burgundy.tables.live.playing import look
from burgundy.tables.live.seating import resign
from burgundy.tables.people.visitors import (
    follow_link,
    identify,
    private_link,
    remember,
    revoke_links,
    settings,
)
from burgundy.tables.results.lists import remove
from burgundy.tables.storage import schema
from burgundy.tables.table import Who
from tests.tables.helpers import (
    ANN,
    BEN,
    by_link,
    daily,
    history,
    my_tables,
    pad_game,
    play_turn,
    refused,
    solo,
)


def ids(service, visitor, **options):
    return [listed.id for listed in my_tables(service, visitor, **options)]


def test_my_list_has_only_my_games_and_first_those_that_wait_for_me(any_service):
    waiting, moved, finished = solo(any_service), by_link(any_service, BEN), solo(any_service)
    solo(any_service, Who("cai"))
    play_turn(any_service, moved)
    resign(any_service, finished, ANN)
    assert ids(any_service, "ann") == [waiting, moved]
    assert ids(any_service, "ann", limit=1) == [waiting]
    assert ids(any_service, "ann", over=True) == [finished]
    assert [listed.waits_for.name for listed in my_tables(any_service, "ben")] == ["Ben"]


def test_removing_a_shared_table_takes_it_from_nobody_else(any_service):
    table_id = by_link(any_service, BEN)
    remove(any_service, table_id, "ann")
    assert (ids(any_service, "ann"), ids(any_service, "ben")) == ([], [table_id])
    assert look(any_service, table_id, BEN).seat == 1


def test_only_its_owner_deletes_a_table(any_service):
    table_id = solo(any_service)
    remove(any_service, table_id, "ben")
    assert ids(any_service, "ann") == [table_id]
    remove(any_service, table_id, "ann")
    with refused("no_table"):
        look(any_service, table_id, ANN)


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
def test_one_bad_save_never_breaks_the_list(service, damage):
    bad, good = solo(service), solo(service)
    with service.database.writing() as connection:
        connection.execute(update(schema.tables).filter_by(id=bad).values(damage))
    service.store.memory.clear()
    assert set(ids(service, "ann")) == {bad, good}
    with refused("table_damaged"):
        look(service, bad, ANN)
    remove(service, bad, "ann")
    assert ids(service, "ann") == [good]


def test_settings_merge_and_stay_text(any_service):
    name = "'); DROP TABLE visitors; -- %s \0 小明"
    remember(any_service, "ann", {"name": name, "theme": "dark"})
    remember(any_service, "ann", {"theme": None, "speed": 2})
    assert settings(any_service, "ann") == {"name": name, "speed": 2}
    assert settings(any_service, "ben") == {}


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("x" * 9000, "settings_too_large"),
        (float("nan"), "settings_malformed"),
        ("\ud800", "settings_malformed"),
        (json.loads("[" * 300 + "]" * 300), "settings_malformed"),
    ],
    ids=["long", "nan", "half a character", "deep"],
)
def test_bad_settings_are_refused_whole(service, value, code):
    with refused(code):
        remember(service, "ann", {"theme": "dark", "name": value})
    assert settings(service, "ann") == {}


def test_a_private_link_joins_the_games_of_both_browsers(any_service):
    laptop, phone = (identify(any_service, cookie) for cookie in ("laptop", "phone"))
    earlier = daily(any_service, phone)
    later = daily(any_service, laptop)
    remember(any_service, laptop, {"theme": "dark"})
    remember(any_service, phone, {"theme": "light", "sound": True})
    secret = private_link(any_service, laptop)
    for _ in range(2):
        assert follow_link(any_service, identify(any_service, "phone"), secret) == laptop
    assert identify(any_service, "phone") == laptop
    assert set(ids(any_service, laptop)) == {earlier, later}
    assert look(any_service, earlier, Who(laptop)).my_turn
    assert [look(any_service, each, Who(laptop)).counts for each in (earlier, later)] == [
        True,
        False,
    ]
    assert settings(any_service, laptop) == {"theme": "dark", "sound": True}


def test_links_and_browsers_follow_through_a_second_merge(any_service):
    first, second, third = (identify(any_service, cookie) for cookie in "123")
    old_link = private_link(any_service, first)
    follow_link(any_service, second, old_link)
    follow_link(any_service, first, private_link(any_service, third))
    follow_link(any_service, identify(any_service, "4"), old_link)
    assert {identify(any_service, cookie) for cookie in "1234"} == {third}


def test_a_revoked_link_opens_nothing(service):
    secret = private_link(service, "ann")
    revoke_links(service, "ann")
    with refused("wrong_private_link"):
        follow_link(service, "ben", secret)


def test_a_private_link_keeps_the_pad_games_of_a_player_without_a_name(any_service):
    pad_game(any_service, "ben", "a" * 16, 5, names=[""])
    follow_link(any_service, "ben", private_link(any_service, "ann"))
    assert [game.id for game in history(any_service)] == ["a" * 16]
