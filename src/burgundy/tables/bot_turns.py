"""See that every bot's turn is played, and played once.

The worker that stores a move takes up the turn that follows. If that worker dies, the turn
falls due in the database and any worker takes it over. Should two ever race, the store
keeps the first to finish.
"""

import logging
import threading
from dataclasses import replace
from functools import partial

from burgundy.game.record import marks
from burgundy.tables.bots import Bots
from burgundy.tables.errors import Damaged, NotFound, Unavailable
from burgundy.tables.host import Host
from burgundy.tables.storage.bot_leases import lease_due_turns
from burgundy.tables.storage.store import Store
from burgundy.tables.table import Table

logger = logging.getLogger(__name__)


class BotTurns:
    """Plays bots' turns in the background, a whole turn to a transaction."""

    def __init__(self, host: Host, store: Store, bots: Bots) -> None:
        self._host = host
        self._store = store
        self._bots = bots
        self._taken_up: set[tuple[str, int]] = set()
        self._damaged: set[str] = set()
        self._lock = threading.Lock()
        self._stopped = False

    def stop(self) -> None:
        """Take up nothing more."""
        self._stopped = True

    def take_up(self, table: Table) -> None:
        """Queue the turn of the bot that is to move, if one is."""
        bot, turn = table.bot_to_move, (table.id, table.version)
        with self._lock:
            if bot is None or self._stopped or turn in self._taken_up:
                return
            self._taken_up.add(turn)
        try:
            self._host.run(self._bots.lane_for(bot), partial(self._play, table))
        except Unavailable:
            self._taken_up.discard(turn)  # It stays due, so `resume` finds it.

    def resume(self, *, every: bool) -> None:
        """Take up the turns that have fallen due, or `every` one that waits."""
        for table_id in lease_due_turns(self._store.database, self._store.clock(), every=every):
            try:
                if table_id not in self._damaged:
                    self.take_up(self._store.load(table_id))
            except Damaged:
                self._damaged.add(table_id)
            except NotFound:
                continue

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
        seat = table.to_move
        assert seat is not None
        moves, failed = self._bots.play_turn(table, seat)

        def apply(current: Table) -> Table:
            if current.version != table.version:
                return current
            if failed:
                current = replace(current, match=current.match.marked_once(marks.BOT_FAILED, seat))
            return current.played(moves)

        self._store.change(table.id, apply)
