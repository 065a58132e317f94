"""Back-up and restore, between both kinds of database."""

from contextlib import closing

import pytest
from sqlalchemy import select

from burgundy.tables import schema
from burgundy.tables.hall import Hall
from burgundy.tables.playing import look
from burgundy.tables.storage import backup
from burgundy.tables.storage.backup import Restored, back_up, restore
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.visitors import follow_link, private_link, remember
from tests.tables.helpers import ANN, BEN, by_link, play, play_turn, refused, solo


def contents(hall):
    with hall.database.reading() as connection:
        return {
            name: set(connection.execute(select(table)))
            for name, table in schema.metadata.tables.items()
        }


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_restore_brings_back_every_row(any_hall, postgres, tmp_path, target, monkeypatch):
    monkeypatch.setattr(backup, "_BATCH", 2)
    for _ in range(4):
        play(any_hall, solo(any_hall))
    play_turn(any_hall, by_link(any_hall, BEN))
    remember(any_hall, "ann", {"name": "小明"})
    follow_link(any_hall, "cai", private_link(any_hall, "ann"))
    file = tmp_path / "backup.db"
    assert back_up(any_hall.database, file) == 5
    written = file.read_bytes()
    place = tmp_path / "new.db" if target == "sqlite" else postgres.new_database()
    with closing(Database(locate(place))) as database:
        assert restore(file, database) == Restored(added=5, kept=0)
    with closing(Hall(place)) as restored:
        assert contents(restored) == contents(any_hall)
    assert file.read_bytes() == written


def test_a_restore_never_overwrites_a_game(any_hall, tmp_path):
    table_id = solo(any_hall)
    remember(any_hall, "ann", {"theme": "dark"})
    back_up(any_hall.database, tmp_path / "backup.db")
    play_turn(any_hall, table_id)
    remember(any_hall, "ann", {"theme": "light"})
    before = contents(any_hall)
    assert restore(tmp_path / "backup.db", any_hall.database) == Restored(added=0, kept=1)
    assert contents(any_hall) == before
    assert look(any_hall, table_id, ANN).version == 3


def test_a_backup_overwrites_nothing(hall, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    with refused("backup_exists"):
        back_up(hall.database, file)
    with refused("database_damaged"):
        restore(file, hall.database)
    assert file.read_text() == "mine"


def test_what_is_missing_is_named_and_not_created(hall, tmp_path):
    missing = tmp_path / "missing.db"
    with refused("database_missing"):
        restore(missing, hall.database)
    with refused("database_missing"):
        back_up(Database(locate(missing)), tmp_path / "backup.db")
    with refused("cannot_write"):
        back_up(hall.database, tmp_path / "no folder" / "backup.db")
    assert not missing.exists()
