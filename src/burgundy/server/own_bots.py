"""Bots that whoever runs the server has added. Their code may hang, so it gets a time limit."""

import threading
from concurrent.futures import Future

from burgundy.ai import Bot
from burgundy.game.game import View
from burgundy.tables.bots import BotMaker

_CALLS_AT_ONCE = 16


class _TimedBot:
    """Makes and asks a stranger's bot on threads that can be left behind."""

    def __init__(
        self, maker: BotMaker, seed: int, calls: threading.Semaphore, seconds: float
    ) -> None:
        self._maker = maker
        self._seed = seed
        self._calls = calls
        self._seconds = seconds
        self._bot: Bot | None = None

    def choose(self, view: View) -> str:
        if not self._calls.acquire(blocking=False):
            raise TimeoutError(f"{_CALLS_AT_ONCE} earlier calls have not returned")
        answer: Future[str] = Future()
        threading.Thread(target=self._ask, args=(view, answer), name="own bot", daemon=True).start()
        return answer.result(self._seconds)

    def _ask(self, view: View, answer: Future[str]) -> None:
        try:
            if self._bot is None:
                self._bot = self._maker(self._seed)
            answer.set_result(self._bot.choose(view))
        except Exception as error:
            answer.set_exception(error)
        except SystemExit:
            answer.set_exception(RuntimeError("the bot tried to exit"))
        finally:
            self._calls.release()


def timed(maker: BotMaker, seconds: float) -> BotMaker:
    """A maker of the same bots, whose `choose` raises `TimeoutError` after so many seconds."""
    calls = threading.Semaphore(_CALLS_AT_ONCE)
    return lambda seed: _TimedBot(maker, seed, calls, seconds)
