"""The same application as a server's, around this host and the files that the browser keeps."""

import asyncio
from pathlib import Path

from fastapi import FastAPI

from burgundy.pocket.inside.host import SingleThreadHost
from burgundy.tables.service import TableService
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import migrate
from burgundy.web.app import create_app
from burgundy.web.site import Site

DATABASE_FILE = "games.db"

_EMPTY_DATABASE = Path(__file__).with_name("empty.db")


def make_empty_database() -> None:
    """At build time. It spares a first launch Alembic, which is slow to load and stays loaded."""
    database = _database_at(_EMPTY_DATABASE)
    migrate(database)
    database.close()


def open_application(root: str, saved: Path) -> FastAPI:
    """Create or upgrade the database in `saved`, and serve it under the address `root`."""
    file = saved / DATABASE_FILE
    if not file.exists():
        file.write_bytes(_EMPTY_DATABASE.read_bytes())
    service = TableService(SingleThreadHost(asyncio.get_running_loop()), _database_at(file))
    _drop_older_copies(saved)
    return create_app(service, Site(public_url=root.rstrip("/"), in_browser=True))


def _database_at(file: Path) -> Database:
    return Database(locate(file), in_memory=True)


def _drop_older_copies(saved: Path) -> None:
    """Each upgrade copies the database first. A phone has room for the last copy only."""
    for copy in sorted(saved.glob(f"{DATABASE_FILE}.format-*"))[:-1]:
        copy.unlink()
