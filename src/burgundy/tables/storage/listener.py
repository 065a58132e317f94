"""Hear other workers through PostgreSQL's LISTEN and NOTIFY."""

import logging
import threading
from collections.abc import Callable, Mapping

from sqlalchemy import func, select

from burgundy.tables.storage.database import PATIENCE, POSTGRESQL_SETTINGS, Database

TABLES_CHANNEL = "burgundy_tables"
PRESENCE_CHANNEL = "burgundy_presence"

_PAUSE = 0.5

logger = logging.getLogger(__name__)


def notify(database: Database, channel: str, payload: str) -> None:
    """Tell every worker that listens, this one included."""
    with database.reading() as connection:
        connection.execute(select(func.pg_notify(channel, payload)))


class Listener:
    """A thread that passes on notifications, and reconnects for as long as it runs."""

    def __init__(
        self,
        database: Database,
        handlers: Mapping[str, Callable[[str], None]],
        on_connect: Callable[[], None],
    ) -> None:
        self._database = database
        self._handlers = handlers
        self._on_connect = on_connect
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._lost = False

    def start(self) -> None:
        """Begin to listen."""
        self._thread.start()

    def stop(self) -> None:
        """Stop, and wait until the connection is closed."""
        self._stopping.set()
        self._thread.join(PATIENCE)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except Exception as error:
                if not self._lost:
                    logger.warning("Lost the database's notifications; retrying: %s", error)
                self._lost = True
                self._stopping.wait(_PAUSE)

    def _listen(self) -> None:
        import psycopg

        _, address = self._database.engine.dialect.create_connect_args(self._database.url)
        settings = {**address, **POSTGRESQL_SETTINGS}
        settings["application_name"] = "burgundy listener"
        with psycopg.connect(autocommit=True, **settings) as connection:
            for channel in self._handlers:
                connection.execute(f"LISTEN {channel}")
            if self._lost:
                logger.warning("The database is back")
                self._database.close()  # The pool's connections died with this one.
                self._lost = False
            self._on_connect()
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=_PAUSE):
                    self._handlers[notice.channel](notice.payload)
