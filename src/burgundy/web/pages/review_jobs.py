"""Reviews under way, and the latest finished ones, so that a reload starts no second."""

import asyncio
from concurrent.futures import Future
from dataclasses import dataclass

from burgundy.ai.coach import AiResult, Review, ai_result
from burgundy.ai.coach.reviews import review_in_steps
from burgundy.game.game import Game
from burgundy.tables.host import Host, Lane
from burgundy.tables.lru_cache import LruCache
from burgundy.web.caller import Caller
from burgundy.web.pages.finished import Finished

_JOBS_KEPT = 100


@dataclass(frozen=True)
class Findings:
    """A review, and for a solo game how the AI fared on its deal."""

    review: Review
    ai: AiResult | None


class ReviewJob:
    """The coach at work on one seat's game, a step at a time. `progress` rises from 0 to 1."""

    def __init__(self, game: Game, seat: int) -> None:
        self.progress = 0.0
        self.findings: Findings | None = None
        self.failed = False
        self._game = game
        self._steps = review_in_steps(game, seat)
        self._step: Future[None] | None = None

    async def advance(self, host: Host) -> None:
        """Take one more step, or wait for the one that another reader has begun."""
        if self._step is None or (self._step.done() and not (self.failed or self.findings)):
            self._step = host.run(Lane.SLOW, self._take_step)
        await asyncio.shield(asyncio.wrap_future(self._step))

    def _take_step(self) -> None:
        try:
            self._review_more()
        except Exception:
            self.failed = True
            raise

    def _review_more(self) -> None:
        try:
            done, total = next(self._steps)
            self.progress = done / total
        except StopIteration as finished:
            ai = ai_result(self._game) if self._game.players == 1 else None
            self.findings = Findings(finished.value, ai)


_jobs: LruCache[tuple[str, int], ReviewJob] = LruCache(_JOBS_KEPT)


def review_job(caller: Caller, finished: Finished) -> ReviewJob:
    """Find a seat's review, or begin it. A finished table never changes, so none goes stale."""
    key = (finished.id, finished.seat)
    job = _jobs.get(key)
    if job is None or job.failed:
        caller.count_new_table()
        job = ReviewJob(finished.game.copy(), finished.seat)
        _jobs.put(key, job)
    return job
