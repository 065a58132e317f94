"""The service: one worker's database, tables, bots and news."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

from burgundy.game.edition.edition import Edition
from burgundy.tables.bot_turns import BotTurns
from burgundy.tables.bots import BotMaker, Bots
from burgundy.tables.limits import Limits
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.listener import PRESENCE_CHANNEL, TABLES_CHANNEL, Listener
from burgundy.tables.storage.location import locate
from burgundy.tables.storage.migrate import migrate
from burgundy.tables.storage.store import Store
from burgundy.tables.table import Table
from burgundy.tables.work import WorkQueue


class Audience(Protocol):
    """Whoever passes news on to browsers. It is called from any thread and must not block."""

    def table_changed(self, table_id: str, revision: int) -> None:
        """A table has reached a revision, or was deleted."""

    def presence_heard(self, message: str) -> None:
        """A worker has said who is connected to it."""

    def news_missed(self) -> None:
        """Anything may have changed without a word."""


class TableService:
    """Everything that hosted games need. Making one creates or upgrades its database."""

    def __init__(
        self,
        database: Database | str | Path | None = None,
        *,
        edition: Edition | None = None,
        own_bots: Mapping[str, BotMaker] | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.database = database if isinstance(database, Database) else Database(locate(database))
        migrate(self.database)
        self.edition = edition or Edition.standard()
        self.limits = limits or Limits()
        self.audience: Audience | None = None
        self.work = WorkQueue(self.limits)
        self.bots = Bots(own_bots or {}, self.limits.own_bot_time)
        self.store = Store(self.database, self.limits.tables_in_memory, self._saved)
        self.bot_turns = BotTurns(self.database, self.store, self.bots, self.work)
        self._listener: Listener | None = None

    @property
    def bot_names(self) -> tuple[str, ...]:
        """The bots that a seat may be given to."""
        return self.bots.names

    def start(self) -> None:
        """Resume waiting bots, and listen to other workers."""
        if not self.database.file:
            handlers = {TABLES_CHANNEL: self._table_heard, PRESENCE_CHANNEL: self._presence_heard}
            self._listener = Listener(self.database, handlers, self._reconnected)
            self._listener.start()
        self.bot_turns.start()

    def close(self) -> None:
        """Stop all threads and close the database."""
        self.bot_turns.stop()
        self.work.close()
        if self._listener:
            self._listener.stop()
        self.database.close()

    def announce(self, table_id: str, revision: int) -> None:
        """Tell this worker's browsers of a change. PostgreSQL tells the other workers."""
        if self.audience:
            self.audience.table_changed(table_id, revision)

    def _saved(self, table: Table) -> None:
        self.announce(table.id, table.revision)
        self.bot_turns.take_up(table)

    def _table_heard(self, payload: str) -> None:
        table_id, revision, *news = payload.splitlines()
        if news:
            version, moment, *moves = news
            self.store.follow(table_id, int(revision), int(version), float(moment), moves)
        self.announce(table_id, int(revision))

    def _presence_heard(self, message: str) -> None:
        if self.audience:
            self.audience.presence_heard(message)

    def _reconnected(self) -> None:
        self.store.memory.clear()
        if self.audience:
            self.audience.news_missed()
