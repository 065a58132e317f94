"""The same application as a server's, around this host and the files that the browser keeps."""

import asyncio
from pathlib import Path

from fastapi import FastAPI

from burgundy.pocket.inside.host import SingleThreadHost
from burgundy.tables.service import TableService
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.location import locate
from burgundy.web.app import create_app
from burgundy.web.site import Site

DATABASE_FILE = "games.db"


def open_application(root: str, saved: Path) -> FastAPI:
    """Create or upgrade the database in `saved`, and serve it under the address `root`."""
    database = Database(locate(saved / DATABASE_FILE), in_memory=True)
    service = TableService(SingleThreadHost(asyncio.get_running_loop()), database)
    _drop_older_copies(saved)
    return create_app(service, Site(public_url=root.rstrip("/"), in_browser=True))


def _drop_older_copies(saved: Path) -> None:
    """Each upgrade copies the database first. A phone has room for the last copy only."""
    for copy in sorted(saved.glob(f"{DATABASE_FILE}.format-*"))[:-1]:
        copy.unlink()
