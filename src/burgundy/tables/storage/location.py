"""Which database a user means."""

import os
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from burgundy.tables.errors import Invalid

DATABASE_VARIABLE = "BURGUNDY_DATABASE"
_POSTGRESQL_NAMES = ("postgres", "postgresql")


def locate(database: str | Path | None = None) -> URL:
    """Read a URL or a file's path. With neither, use the environment, then the data folder."""
    wish = str(database or os.environ.get(DATABASE_VARIABLE, ""))
    if not wish:
        return _sqlite_file(user_data_path("burgundy", appauthor=False) / "games.db")
    if "://" not in wish:
        return _sqlite_file(Path(wish))
    try:
        url = make_url(wish)
    except (ArgumentError, ValueError):
        raise Invalid("database_url") from None
    if url.get_backend_name() in _POSTGRESQL_NAMES:
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return _sqlite_file(Path(url.database))
    raise Invalid("database_url")


def file_of(url: URL) -> Path | None:
    """Give a SQLite database's file, or None for PostgreSQL."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """Name a database for a person, without its password."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}).render_as_string())


def _sqlite_file(path: Path) -> URL:
    return URL.create("sqlite", database=str(path.expanduser().resolve()))
