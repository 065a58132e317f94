"""See that every bot's turn is played, and played once.

The worker that stores a move takes up the turn that follows. If that worker dies, the turn
falls due in the database and any worker takes it over. Should two ever race, the store
keeps the first to finish.
"""

import logging
import threading
import time

from sqlalchemy import select, update

from burgundy.game.record import marks
from burgundy.tables.bots import Bots
from burgundy.tables.errors import Damaged, NotFound, Unavailable
from burgundy.tables.storage.database import Database
from burgundy.tables.storage.rows import BOT_LEASE
from burgundy.tables.storage.schema import tables
from burgundy.tables.storage.store import Store
from burgundy.tables.table import Table
from burgundy.tables.work import Lane, WorkQueue

_SWEEP_INTERVAL = 1.0
_SWEEP_SIZE = 200
_REST_WHEN_DAMAGED = 3600.0

logger = logging.getLogger(__name__)


class BotTurns:
    """Plays bots' turns in the background, a whole turn to a transaction."""

    def __init__(self, database: Database, store: Store, bots: Bots, work: WorkQueue) -> None:
        self._database = database
        self._store = store
        self._bots = bots
        self._work = work
        self._taken_up: set[tuple[str, int]] = set()
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._sweeper = threading.Thread(target=self._keep_sweeping, name="sweeper", daemon=True)

    def start(self) -> None:
        """Begin to look for turns that were left behind."""
        self._sweeper.start()

    def stop(self) -> None:
        """Take up nothing more."""
        self._stopping.set()
        if self._sweeper.is_alive():
            self._sweeper.join()

    def lane_for(self, bot: str) -> Lane:
        """The threads on which a bot thinks."""
        return self._work.quick if self._bots.is_quick(bot) else self._work.thinking

    def take_up(self, table: Table) -> None:
        """Queue the turn of the bot that is to move, if one is."""
        bot = table.bot_to_move
        if bot is None or self._stopping.is_set():
            return
        turn = (table.id, table.version)
        with self._lock:
            if turn in self._taken_up:
                return
            self._taken_up.add(turn)
        try:
            self.lane_for(bot).submit(self._play, table)
        except Unavailable:
            self._taken_up.discard(turn)  # It stays due, so a later sweep finds it.

    def _play(self, table: Table) -> None:
        try:
            self._play_and_store(table)
        except (NotFound, Unavailable):
            pass  # Deleted meanwhile, or still due once the database is back.
        except Exception:
            logger.exception("A bot's turn could not be played; it will be tried again")
        finally:
            self._taken_up.discard((table.id, table.version))

    def _play_and_store(self, table: Table) -> None:
        assert table.to_move is not None
        seat = table.seats[table.to_move]
        moves, failed = self._bots.play_turn(table, seat)

        def apply(current: Table) -> Table:
            if current.version != table.version:
                return current
            if failed and not current.has_mark(marks.BOT_FAILED, seat.number):
                current = current.marked(marks.BOT_FAILED, seat.number)
            return current.moved(current.progress.after(moves), steps=len(moves))

        self._store.change(table.id, apply)

    def _keep_sweeping(self) -> None:
        # Nobody else serves a SQLite file, so no lease of a former run needs waiting for.
        head_start = BOT_LEASE if self._database.file else 0
        while not self._stopping.is_set():
            try:
                self._sweep(time.time() + head_start)
            except Unavailable:
                pass  # The database has logged why.
            except Exception:
                logger.exception("The search for waiting bots failed")
            head_start = 0
            self._stopping.wait(_SWEEP_INTERVAL)

    def _sweep(self, due_by: float) -> None:
        is_due = tables.c.bot_due_at <= due_by
        overdue = select(tables.c.id).where(is_due).order_by(tables.c.bot_due_at).limit(_SWEEP_SIZE)
        with self._database.reading() as connection:
            table_ids = connection.scalars(overdue).all()
        for table_id in table_ids:
            if self._stopping.is_set() or not self._lease(table_id, due_by, BOT_LEASE):
                continue
            try:
                self.take_up(self._store.load(table_id))
            except Damaged:
                self._lease(table_id, time.time() + BOT_LEASE, _REST_WHEN_DAMAGED)
            except NotFound:
                continue

    def _lease(self, table_id: str, due_by: float, seconds: float) -> bool:
        lease = update(tables).where(tables.c.id == table_id, tables.c.bot_due_at <= due_by)
        with self._database.writing(one_statement=True) as connection:
            return bool(connection.execute(lease.values(bot_due_at=time.time() + seconds)).rowcount)
