"""The score pad's games in both kinds of database."""

from contextlib import closing

import pytest
from sqlalchemy import update

from burgundy.game.edition.edition import Edition
from burgundy.game.pad import Column, Pad
from burgundy.server.host import open_service
from burgundy.tables.people import players
from burgundy.tables.people.visitors import choose_edition, follow_link, identify, private_link
from burgundy.tables.result import Unreadable
from burgundy.tables.results.lists import remove
from burgundy.tables.results.score_pad import save_pad, saved_game
from burgundy.tables.storage import schema
from burgundy.tables.storage.backup import BackedUp, Restored, back_up, restore
from burgundy.tables.storage.sound_copy import Damage
from tests.tables.helpers import current_player, history, my_tables, pad_game, refused
from tests.tables.samples import sample_database

FIRST, SECOND = "a" * 16, "b" * 16


def scores(service, visitor):
    return {game.id: game.seats[0].score for game in my_tables(service, visitor, over=True)}


def edition_with_castles_at(points):
    printed = Edition.standard().to_dict()
    triple_points = {**printed["triple_points"], "castle": points}
    return Edition.from_dict({**printed, "name": "my box", "triple_points": triple_points})


def test_a_game_is_saved_once_and_is_its_visitors_alone(any_service):
    pad_game(any_service, "ann", FIRST, 5)
    once = saved_game(any_service, "ann", FIRST)
    pad_game(any_service, "ann", FIRST, 5)
    assert saved_game(any_service, "ann", FIRST) == once
    with refused("no_such_pad_game"):
        saved_game(any_service, "ben", FIRST)
    remove(any_service, FIRST, "ben")
    pad_game(any_service, "ben", SECOND, 7)
    pad_game(any_service, "ben", FIRST, 6)
    assert scores(any_service, "ann") == {FIRST: 5}
    follow_link(any_service, "ben", private_link(any_service, "ann"))
    assert (scores(any_service, "ann"), scores(any_service, "ben")) == ({FIRST: 6, SECOND: 7}, {})
    remove(any_service, FIRST, "ann")
    assert scores(any_service, "ann") == {SECOND: 7}


def test_a_correction_stands_though_the_clock_went_back(any_service, clock, tmp_path):
    pad_game(any_service, "ann", FIRST, 5)
    back_up(any_service.database, tmp_path / "backup.db")
    clock.skip(days=-1)
    pad_game(any_service, "ann", FIRST, 6)
    restore(tmp_path / "backup.db", any_service.database)
    assert scores(any_service, "ann") == {FIRST: 6}


@pytest.mark.parametrize("rival", ["Amy", "Ben"])
def test_a_correction_brings_back_no_old_name(any_service, rival):
    pad_game(any_service, "ann", FIRST, 5)
    _, mum = players.change(any_service, "ann", current_player(any_service).id, "Mum")
    pad_game(any_service, "ann", FIRST, 6, names=["媽媽", rival])
    (game,) = history(any_service)
    assert [(seat.name, seat.score) for seat in game.seats] == [("Mum", 6), (rival, 0)]
    assert game.seats[0].player_id == mum.id
    assert players.household_of(any_service, "ann").named("媽媽") is None


@pytest.mark.parametrize("castles", [None, 7])
def test_a_correction_is_added_up_by_the_games_own_edition(any_service, castles):
    def save(game_id, points):
        pad = Pad([Column("Ann", triples={"castle": 1}, points=points), Column("Ben")])
        save_pad(any_service, current_player(any_service), game_id, pad)
        return saved_game(any_service, "ann", game_id).players[0].score

    choose_edition(any_service, "ann", castles and edition_with_castles_at(castles))
    before = save(FIRST, 0)
    choose_edition(any_service, "ann", edition_with_castles_at(9))
    assert save(FIRST, 1).total == before.total + 1
    assert (before.triples, save(SECOND, 0).triples) == (castles or 2, 9)


@pytest.mark.parametrize("twin", ["Alex", " ＡＬＥＸ"])
def test_nobody_wins_and_loses_one_game(service, twin):
    with refused("same_player_twice"):
        pad_game(service, "ann", FIRST, 5, names=["Alex", twin])
    assert (scores(service, "ann"), current_player(service).name) == ({}, None)


def test_a_damaged_game_harms_no_other_and_a_back_up_names_it(any_service, tmp_path):
    pad_game(any_service, "ann", FIRST, 5)
    pad_game(any_service, "ann", SECOND, 6)
    with any_service.database.writing() as connection:
        connection.execute(update(schema.pad_games).filter_by(id=FIRST).values(result='{"pla'))
    before = history(any_service)
    assert [seat.score for game in before for seat in game.seats] == [6, 0]
    assert my_tables(any_service, "ann", over=True)[1] == Unreadable(FIRST)
    with refused("pad_game_damaged"):
        saved_game(any_service, "ann", FIRST)

    file, damage = tmp_path / "backup.db", Damage({FIRST: []})
    assert back_up(any_service.database, file) == BackedUp(1, damage)
    for game_id in (FIRST, SECOND):
        remove(any_service, game_id, "ann")
    assert restore(file, any_service.database) == Restored(1, 0, damage)
    assert restore(file, any_service.database) == Restored(0, 1, damage)
    assert my_tables(any_service, "ann", over=True) == before


def test_the_games_of_format_0005_stay_readable(tmp_path):
    with closing(open_service(sample_database("0005", tmp_path))) as service:
        solo, group, _ = my_tables(service, identify(service, "second browser"), over=True)
    assert [
        (seat.score, game.aaron_score, seat.won) for game in (group, solo) for seat in game.seats
    ] == [(6, None, True), (3, None, False), (0, 5, False)]
