"""Creating, upgrading and refusing databases."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from burgundy.tables.listing import my_tables
from sqlalchemy import text

from burgundy.game.game import Game
from burgundy.server.host import open_service
from burgundy.tables.live.playing import finished_record, look
from burgundy.tables.people.visitors import identify, settings
from burgundy.tables.storage import schema
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import describe, locate
from burgundy.tables.storage.migrate import MIGRATIONS, formats, migrate, stored_format
from burgundy.tables.table import Who
from tests.tables.helpers import ANN, play_turn, refused, solo

SAMPLES = Path(__file__).with_name("samples")
NEXT_FORMAT = """
from alembic import op
revision, down_revision = "9000", "{head}"

def upgrade():
    op.execute("INSERT INTO visitors VALUES ('upgraded', '{{}}')")
    {then}
"""


def next_release(tmp_path, then=""):
    """The migrations of a release with one more format."""
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    script = NEXT_FORMAT.format(head=formats()[-1], then=then)
    (folder / "versions" / "9000_next.py").write_text(script)
    return folder


def upgrade(url, migrations=MIGRATIONS):
    with closing(Database(locate(url))) as database:
        migrate(database, migrations)
        return stored_format(database, migrations)


def test_the_migrations_make_exactly_the_schema(any_service):
    with any_service.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_workers_that_start_together_migrate_once(database_url, tmp_path):
    for migrations in (MIGRATIONS, next_release(tmp_path)):
        with ThreadPoolExecutor(4) as pool:
            reached = set(pool.map(upgrade, [database_url] * 4, [migrations] * 4))
        assert reached == {formats(migrations)[-1]}
    assert len(list(tmp_path.glob("games.db.format-*"))) == database_url.startswith("sqlite")


def test_a_sqlite_file_is_copied_before_an_upgrade(service, tmp_path):
    table_id = solo(service)
    upgrade(service.database.file, next_release(tmp_path))
    (copy,) = tmp_path.glob("games.db.format-*")
    with closing(open_service(copy)) as before:
        assert look(before, table_id, ANN).my_turn


def test_a_failed_migration_leaves_the_old_format(any_service, database_url, tmp_path):
    broken = next_release(tmp_path, then="op.drop_table('seats'); 1 / 0")
    with pytest.raises(ZeroDivisionError):
        upgrade(database_url, broken)
    assert upgrade(database_url) == formats()[-1]
    assert play_turn(any_service, solo(any_service)).version == 3
    with any_service.database.reading() as connection:
        assert connection.scalar(text("SELECT count(*) FROM visitors WHERE id = 'upgraded'")) == 0


def test_a_database_from_a_newer_release_is_refused(database_url, tmp_path):
    migrations = next_release(tmp_path)
    upgrade(database_url, migrations)
    with refused("database_newer"):
        open_service(database_url)
    assert upgrade(database_url, migrations) == "9000"


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("CREATE TABLE alembic_version AS SELECT '9000' AS version_num", "database_newer"),
        ("CREATE TABLE recipes (name)", "database_foreign"),
        (None, "database_damaged"),
    ],
)
def test_a_file_that_is_not_ours_to_use_stays_untouched(tmp_path, script, code):
    file = tmp_path / "games.db"
    if script:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)
    else:
        file.write_text("Dear diary, " * 100)
    before = file.read_bytes()
    with refused(code):
        open_service(file)
    assert file.read_bytes() == before


@pytest.mark.parametrize("stored", formats())
def test_a_sample_of_every_format_still_plays(tmp_path, stored):
    file = tmp_path / "games.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((SAMPLES / f"format-{stored}.sql").read_text(encoding="utf-8"))
    with closing(open_service(file)) as service:
        visitor = identify(service, "second browser")
        (running,), (finished,) = (
            my_tables(service, visitor),
            my_tables(service, visitor, over=True),
        )
        seen = look(service, running.id, Who(token="sample token"))
        assert ([seat.name for seat in seen.seats], seen.can_undo) == (["小明", "Ben"], True)
        assert seen.edition.name == "my box"
        assert play_turn(service, running.id, Who(visitor)).to_move == 1
        assert Game.from_record(finished_record(service, finished.id)).over
        assert settings(service, visitor) == {"theme": "dark"}


def test_a_database_is_found_by_url_path_or_environment(tmp_path, monkeypatch):
    file = tmp_path / "a b%20?#.db"
    monkeypatch.setenv("BURGUNDY_DATABASE", str(file))
    open_service().close()
    assert file.exists()
    assert describe(locate("postgres://ann:secret@db/games?password=secret")) == (
        "postgresql://ann:***@db/games"
    )
    for wish in ("mysql://db/games", "sqlite://", "sqlite:///:memory:", "://", "postgres://a:b/c"):
        with refused("database_url"):
            locate(wish)
