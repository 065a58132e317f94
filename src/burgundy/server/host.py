"""The server as the application's host: all of its threads."""

import logging
import math
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from pathlib import Path

from burgundy.game.edition.edition import Edition
from burgundy.server.lanes import ThreadLane
from burgundy.server.move_lane import MoveLane
from burgundy.server.own_bots import timed
from burgundy.tables.bots import BotMaker
from burgundy.tables.errors import Unavailable
from burgundy.tables.host import Answer, Clock, Hosted, Lane
from burgundy.tables.limits import Limits
from burgundy.tables.service import TableService
from burgundy.tables.storage.database import PATIENCE, Database
from burgundy.tables.storage.listener import PRESENCE_CHANNEL, TABLES_CHANNEL, listen, notify
from burgundy.tables.storage.location import locate

_REQUEST_THREADS = 40
_QUICK_THREADS = 3
_THINKING_THREADS = 8
_SLOW_THREADS = 2
_FILE_THREADS = 1
_SECONDS_BETWEEN_SWEEPS = 1.0

logger = logging.getLogger(__name__)


class ThreadedHost:
    """Threads for each lane, one that looks for waiting bots, and one that hears other workers."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self.is_alone = database.file is not None
        self._database = database
        self._lanes: dict[Lane, ThreadLane | MoveLane] = {
            Lane.REQUESTS: ThreadLane("requests", _REQUEST_THREADS, math.inf, "server_busy"),
            Lane.MOVES: MoveLane(database),
            Lane.QUICK: ThreadLane("quick", _QUICK_THREADS, limits.work_waiting, "ai_busy"),
            Lane.THINKING: ThreadLane("deep", _THINKING_THREADS, limits.work_waiting, "ai_busy"),
            Lane.SLOW: ThreadLane("slow", _SLOW_THREADS, limits.slow_work_waiting, "ai_busy"),
            Lane.FILES: ThreadLane("files", _FILE_THREADS, limits.work_waiting, "server_busy"),
        }
        self._stopping = threading.Event()
        self._watchers: list[threading.Thread] = []

    def run(self, lane: Lane, work: Callable[[], Answer]) -> Future[Answer]:
        return self._lanes[lane].submit(partial(copy_context().run, work))

    def is_full(self, lane: Lane) -> bool:
        return self._lanes[lane].full

    def tell_presence(self, message: str) -> None:
        notify(self._database, PRESENCE_CHANNEL, message)

    def start(self, application: Hosted) -> None:
        watches = {"sweeper": self._keep_sweeping}
        if not self.is_alone:
            watches["listener"] = self._keep_listening
        for name, watch in watches.items():
            thread = threading.Thread(target=watch, args=[application], name=name, daemon=True)
            self._watchers.append(thread)
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        for lane in self._lanes.values():
            lane.close()
        for thread in self._watchers:
            thread.join(PATIENCE)

    def _keep_sweeping(self, application: Hosted) -> None:
        # Nobody else serves a SQLite file, so no lease of a former run needs waiting for.
        every = self.is_alone
        while not self._stopping.is_set():
            try:
                application.resume_bots(every=every)
            except Unavailable:
                pass  # The database has logged why.
            except Exception:
                logger.exception("The search for waiting bots failed")
            every = False
            self._stopping.wait(_SECONDS_BETWEEN_SWEEPS)

    def _keep_listening(self, application: Hosted) -> None:
        handlers = {
            TABLES_CHANNEL: application.table_heard,
            PRESENCE_CHANNEL: application.presence_heard,
        }
        listen(self._database, handlers, application.news_missed, self._stopping)


def open_service(
    database: Database | str | Path | None = None,
    *,
    edition: Edition | None = None,
    own_bots: Mapping[str, BotMaker] | None = None,
    limits: Limits | None = None,
    clock: Clock = time.time,
) -> TableService:
    """A database's tables, hosted on threads."""
    database = database if isinstance(database, Database) else Database(locate(database))
    limits = limits or Limits()
    bots = {name: timed(maker, limits.own_bot_time) for name, maker in (own_bots or {}).items()}
    host = ThreadedHost(database, limits)
    return TableService(host, database, edition=edition, own_bots=bots, limits=limits, clock=clock)
