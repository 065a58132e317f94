"""The score pad's games in both kinds of database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from burgundy.tables.listing import DamagedTable, finished_games, remove
from sqlalchemy import update

from burgundy.game.pad import Column, Pad
from burgundy.server.host import open_service
from burgundy.tables.people.visitors import follow_link, identify, private_link
from burgundy.tables.results.history import results_of
from burgundy.tables.results.score_pad import save_pad, saved_game, saved_games
from burgundy.tables.storage import schema
from burgundy.tables.storage.backup import BackedUp, Restored, back_up, restore
from burgundy.tables.storage.sound_copy import Damage
from tests.tables.helpers import refused

FIRST, SECOND = "a" * 16, "b" * 16
SAMPLE = Path(__file__).with_name("samples") / "format-0005.sql"


def save(service, visitor, game_id, points):
    save_pad(service, visitor, game_id, Pad([Column("媽媽", points=points), Column("Amy")]))


def scores(service, visitor):
    return {game.id: game.players[0].score.total for game in saved_games(service, visitor)}


def test_a_game_is_saved_once_and_is_its_visitors_alone(any_service):
    save(any_service, "ann", FIRST, 5)
    once = saved_games(any_service, "ann")
    save(any_service, "ann", FIRST, 5)
    assert saved_games(any_service, "ann") == once
    with refused("no_such_pad_game"):
        saved_game(any_service, "ben", FIRST)
    remove(any_service, FIRST, "ben")
    save(any_service, "ben", FIRST, 6)
    save(any_service, "ben", SECOND, 7)
    assert scores(any_service, "ann") == {FIRST: 5}
    follow_link(any_service, "ben", private_link(any_service, "ann"))
    assert (scores(any_service, "ann"), scores(any_service, "ben")) == ({FIRST: 6, SECOND: 7}, {})
    remove(any_service, FIRST, "ann")
    assert scores(any_service, "ann") == {SECOND: 7}


def test_a_damaged_game_harms_no_other_and_a_back_up_names_it(any_service, tmp_path):
    save(any_service, "ann", FIRST, 5)
    save(any_service, "ann", SECOND, 6)
    with any_service.database.writing() as connection:
        connection.execute(update(schema.pad_games).filter_by(id=FIRST).values(result='{"pla'))
    assert [result.score for result in results_of(any_service, "ann")] == [6, 0]
    assert finished_games(any_service, "ann", limit=5)[1] == DamagedTable(FIRST)
    with refused("pad_game_damaged"):
        saved_game(any_service, "ann", FIRST)

    file, damage = tmp_path / "backup.db", Damage({FIRST: []})
    assert back_up(any_service.database, file) == BackedUp(1, damage)
    before = saved_games(any_service, "ann")
    for game_id in (FIRST, SECOND):
        remove(any_service, game_id, "ann")
    assert restore(file, any_service.database) == Restored(1, 0, damage)
    assert restore(file, any_service.database) == Restored(0, 1, damage)
    assert finished_games(any_service, "ann", limit=5) == before


def test_the_games_of_format_0005_stay_readable(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
    with closing(open_service(tmp_path / "games.db")) as service:
        results = results_of(service, identify(service, "second browser"))
    assert [(each.score, each.aaron_score, each.won) for each in results if each.at_the_table] == [
        (6, None, True),
        (3, None, False),
        (0, 5, False),
    ]
