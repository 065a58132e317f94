"""A small database of each format, as its release wrote it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, create_engine, insert, select

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import MIGRATIONS, formats, upgrade


def sample_database(stored: str, folder: Path, changes: str = "") -> Path:
    """A SQLite file, after some more statements."""
    file, sample = folder / "sample.db", Path(__file__).with_name(f"format-{stored}.sql")
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sample.read_text("utf-8") + changes)
    return file


def fill_with_sample(database_url: str, stored: str, folder: Path, changes: str = "") -> None:
    """The same rows, in an empty database of either kind."""
    later = shutil.ignore_patterns(*(f"{each}_*" for each in formats() if each > stored))
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations", ignore=later)
    source = create_engine(f"sqlite:///{sample_database(stored, folder, changes)}")
    schema = MetaData()
    schema.reflect(source)
    with closing(Database(locate(database_url))) as database, source.connect() as reader:
        if database.file:
            database.file.touch()
        with database.writing() as writer:
            upgrade(writer, migrations)
            for table in schema.sorted_tables:
                rows = reader.execute(select(table)).mappings().all()
                if rows and table.name != "alembic_version":
                    writer.execute(insert(table), rows)
    source.dispose()
