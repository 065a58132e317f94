"""The bots that a server offers, and what happens when one of them fails."""

import logging
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future

from burgundy.ai import LEVELS, Bot, make_bot
from burgundy.game.game import Game, View
from burgundy.tables.lru_cache import LruCache
from burgundy.tables.table import Seat, Table

FALLBACK = "easy"
STAND_IN = "medium"

_DEEP_LEVELS = ("expert",)
_OWN_BOTS_KEPT = 100
_CALLS_AT_ONCE = 16

logger = logging.getLogger(__name__)

BotMaker = Callable[[int], Bot]
"""Makes a bot from a seed."""


class Bots:
    """The built-in levels, and the bots that whoever runs the server has added."""

    def __init__(self, own: Mapping[str, BotMaker], time_limit: float) -> None:
        self.names = (*LEVELS, *own)
        self.stand_in = STAND_IN if STAND_IN in LEVELS else FALLBACK
        self._own = own
        self._time_limit = time_limit
        self._seated: LruCache[tuple[str, int], Bot] = LruCache(_OWN_BOTS_KEPT)
        self._calls = {name: threading.Semaphore(_CALLS_AT_ONCE) for name in own}

    def is_quick(self, name: str) -> bool:
        """Whether a bot is known to answer within milliseconds."""
        return name in LEVELS and name not in _DEEP_LEVELS

    def play_turn(self, table: Table, seat: Seat) -> tuple[tuple[str, ...], bool]:
        """Give the moves that end this seat's turn, and whether `easy` had to step in."""
        game = table.game.copy()
        already_played = len(game.moves)
        failed = False
        try:
            _finish_turn(game, self._chooser(table, seat))
        except Exception as error:
            # A traceback could quote the seat's hand, so only the maker of a bot gets one.
            logger.error(
                "The bot %s failed with %s; %s moves for it",
                seat.played_by,
                type(error).__name__,
                FALLBACK,
                exc_info=seat.played_by in self._own,
            )
            self._seated.forget((table.id, seat.number))
            _finish_turn(game, make_bot(FALLBACK, seat.bot_seed).choose)
            failed = True
        return game.moves[already_played:], failed

    def _chooser(self, table: Table, seat: Seat) -> Callable[[View], str]:
        name = seat.played_by or FALLBACK
        if name not in self._own:
            return make_bot(name, seat.bot_seed).choose

        def choose(view: View) -> str:
            bot = self._seated.get((table.id, seat.number))
            if bot is None:
                bot = self._own[name](seat.bot_seed)
                self._seated.put((table.id, seat.number), bot)
            return bot.choose(view)

        return lambda view: self._in_time(name, lambda: choose(view))

    def _in_time(self, name: str, choose: Callable[[], str]) -> str:
        """Run a stranger's code on a thread that can be left behind if it hangs."""
        calls = self._calls[name]
        if not calls.acquire(blocking=False):
            raise TimeoutError(f"{_CALLS_AT_ONCE} earlier calls have not returned")
        answer: Future[str] = Future()

        def run() -> None:
            try:
                answer.set_result(choose())
            except Exception as error:
                answer.set_exception(error)
            except SystemExit:
                answer.set_exception(RuntimeError("the bot tried to exit"))
            finally:
                calls.release()

        threading.Thread(target=run, name=f"bot {name}", daemon=True).start()
        return answer.result(self._time_limit)


def _finish_turn(game: Game, choose: Callable[[View], str]) -> None:
    seat = game.to_move
    while not game.over:
        game.play(choose(game.view(seat)))
        if game.moves[-1] == "end":
            return
