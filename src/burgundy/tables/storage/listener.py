"""Hear other workers through PostgreSQL's LISTEN and NOTIFY."""

import logging
import threading
from collections.abc import Callable, Mapping

from sqlalchemy import func, select

from burgundy.tables.storage.database import POSTGRESQL_SETTINGS, Database

TABLES_CHANNEL = "burgundy_tables"
PRESENCE_CHANNEL = "burgundy_presence"

_PAUSE = 0.5

logger = logging.getLogger(__name__)


def notify(database: Database, channel: str, payload: str) -> None:
    """Tell every worker that listens, this one included."""
    with database.reading() as connection:
        connection.execute(select(func.pg_notify(channel, payload)))


def listen(
    database: Database,
    handlers: Mapping[str, Callable[[str], None]],
    on_connect: Callable[[], None],
    stopping: threading.Event,
) -> None:
    """Pass on notifications until `stopping` is set, and reconnect whenever that is needed."""
    import psycopg

    _, address = database.engine.dialect.create_connect_args(database.url)
    settings = {**address, **POSTGRESQL_SETTINGS, "application_name": "burgundy listener"}
    lost = False
    while not stopping.is_set():
        try:
            with psycopg.connect(autocommit=True, **settings) as connection:
                for channel in handlers:
                    connection.execute(f"LISTEN {channel}")
                if lost:
                    logger.warning("The database is back")
                    database.close()  # The pool's connections died with this one.
                    lost = False
                on_connect()
                while not stopping.is_set():
                    for notice in connection.notifies(timeout=_PAUSE):
                        handlers[notice.channel](notice.payload)
        except Exception as error:
            if not lost:
                logger.warning("Lost the database's notifications; retrying: %s", error)
            lost = True
            stopping.wait(_PAUSE)
