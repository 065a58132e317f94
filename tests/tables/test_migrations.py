"""Creating, upgrading and refusing databases."""

import ast
import asyncio
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from burgundy.game.game import Game
from burgundy.match.challenge import ScoreToBeat
from burgundy.pocket.inside.application import open_application
from burgundy.server.host import open_service
from burgundy.tables.live.playing import finished_record, look
from burgundy.tables.modes.casual import CASUAL
from burgundy.tables.people.visitors import identify, settings
from burgundy.tables.storage import schema
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import describe, locate
from burgundy.tables.storage.migrate import MIGRATIONS, formats, migrate, stored_format
from burgundy.tables.storage.notes import notes_of
from burgundy.tables.table import Who
from tests.tables.helpers import ANN, my_tables, play_turn, refused, solo
from tests.tables.samples import fill_with_sample, sample_database

UPGRADE = """
import sys
from pathlib import Path
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import migrate
migrate(Database(locate(sys.argv[1])), Path(sys.argv[2]))
"""
NEXT_FORMAT = """
from alembic import op
revision, down_revision = "9000", "{head}"

def upgrade():
    op.execute("INSERT INTO visitors (id, settings) VALUES ('upgraded', '{{}}')")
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


def test_a_migration_that_is_killed_again_and_again_leaves_one_copy(service, tmp_path):
    table_id = solo(service)
    killed = next_release(tmp_path, then="import os; os.kill(os.getpid(), 9)")
    for _ in range(2):
        command = [sys.executable, "-c", UPGRADE, service.database.file, killed]
        assert subprocess.run(command, check=False).returncode == -signal.SIGKILL
    (copy,) = tmp_path.glob("games.db.format-*")
    for file in (copy, service.database.file):
        with closing(open_service(file)) as before:
            assert look(before, table_id, ANN).my_turn


def test_a_phone_keeps_the_newest_copy_only(tmp_path):
    async def launch():
        open_application("https://example.org/", tmp_path).state.service.close()

    sample_database("0006", tmp_path).rename(tmp_path / "games.db")
    for older in ("0004", "0005-20261225-120000"):
        (tmp_path / f"games.db.format-{older}").write_text("from an earlier upgrade")
    asyncio.run(launch())
    assert [copy.name for copy in tmp_path.glob("games.db.format-*")] == ["games.db.format-0006"]


@pytest.mark.parametrize("file", sorted(MIGRATIONS.rglob("*.py")), ids=lambda file: file.stem)
def test_a_migration_imports_nothing_that_may_change(file):
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    imported = [str(node.module) for node in nodes if isinstance(node, ast.ImportFrom)]
    imported += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    libraries = {*sys.stdlib_module_names, "alembic", "sqlalchemy"}
    ours = [name for name in imported if name.partition(".")[0] not in libraries]
    assert all(name.startswith("burgundy.tables.storage.migrations") for name in ours), ours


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
def test_a_sample_of_every_format_still_plays(database_url, tmp_path, stored):
    fill_with_sample(database_url, stored, tmp_path)
    with closing(open_service(database_url)) as service:
        visitor = identify(service, "second browser")
        (running,) = my_tables(service, visitor)
        (finished,) = (
            each for each in my_tables(service, visitor, over=True) if each.mode == CASUAL
        )
        seen = look(service, running.id, Who(token="sample token"))
        assert ([seat.name for seat in seen.seats], seen.can_undo) == (["小明", "Ben"], True)
        assert seen.edition.name == "my box"
        assert play_turn(service, running.id, Who(visitor)).to_move == 1
        assert Game.from_record(finished_record(service, finished.id)).over
        assert settings(service, visitor) == {"theme": "dark"}


def test_a_score_that_no_game_gives_stops_no_upgrade(database_url, tmp_path):
    changes = f"UPDATE tables SET errand = 'challenge:{'9' * 30}:Ben';"
    fill_with_sample(database_url, "0006", tmp_path, changes)
    with closing(open_service(database_url)) as service:
        (running,) = my_tables(service, identify(service, "second browser"))
    assert running.to_beat is None


def test_the_notes_and_modes_of_format_0007_stay_readable(tmp_path):
    with closing(open_service(sample_database("0007", tmp_path))) as service:
        visitor = identify(service, "second browser")
        with service.database.reading() as connection:
            stored = connection.scalars(select(schema.notes.c.sort).filter_by(visitor_id=visitor))
            sorts = sorted(stored)
            read = [noted.note for noted in notes_of(connection, visitor)]
        *_, daily = my_tables(service, visitor, over=True)
    assert sorted(note.sort for note in read) == sorts
    assert len(set(sorts)) == 7
    for note in read:
        note.check()
    assert (daily.mode.key, daily.to_beat) == ("daily:2026-12-24", ScoreToBeat(31, "Ben"))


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
