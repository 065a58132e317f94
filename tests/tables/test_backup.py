"""Back-up and restore, between both kinds of database."""

from contextlib import closing

import pytest
from sqlalchemy import select

from burgundy.server.host import open_service
from burgundy.tables.playing import look
from burgundy.tables.storage import backup, schema
from burgundy.tables.storage.backup import Restored, back_up, restore
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.visitors import follow_link, private_link, remember
from tests.tables.helpers import ANN, BEN, by_link, play, play_turn, refused, solo


def contents(service):
    with service.database.reading() as connection:
        return {
            name: set(connection.execute(select(table)))
            for name, table in schema.metadata.tables.items()
        }


@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_restore_brings_back_every_row(any_service, postgres, tmp_path, target, monkeypatch):
    monkeypatch.setattr(backup, "_BATCH", 2)
    for _ in range(4):
        play(any_service, solo(any_service))
    play_turn(any_service, by_link(any_service, BEN))
    remember(any_service, "ann", {"name": "小明"})
    follow_link(any_service, "cai", private_link(any_service, "ann"))
    file = tmp_path / "backup.db"
    assert back_up(any_service.database, file) == 5
    written = file.read_bytes()
    place = tmp_path / "new.db" if target == "sqlite" else postgres.new_database()
    with closing(Database(locate(place))) as database:
        assert restore(file, database) == Restored(added=5, kept=0)
    with closing(open_service(place)) as restored:
        assert contents(restored) == contents(any_service)
    assert file.read_bytes() == written


def test_a_restore_never_overwrites_a_game(any_service, tmp_path):
    table_id = solo(any_service)
    remember(any_service, "ann", {"theme": "dark"})
    back_up(any_service.database, tmp_path / "backup.db")
    play_turn(any_service, table_id)
    remember(any_service, "ann", {"theme": "light"})
    before = contents(any_service)
    assert restore(tmp_path / "backup.db", any_service.database) == Restored(added=0, kept=1)
    assert contents(any_service) == before
    assert look(any_service, table_id, ANN).version == 3


def test_a_backup_overwrites_nothing(service, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    with refused("backup_exists"):
        back_up(service.database, file)
    with refused("database_damaged"):
        restore(file, service.database)
    assert file.read_text() == "mine"


def test_what_is_missing_is_named_and_not_created(service, tmp_path):
    missing = tmp_path / "missing.db"
    with refused("database_missing"):
        restore(missing, service.database)
    with refused("database_missing"):
        back_up(Database(locate(missing)), tmp_path / "backup.db")
    with refused("cannot_write"):
        back_up(service.database, tmp_path / "no folder" / "backup.db")
    assert not missing.exists()
