"""Reviews under way, and the latest finished ones, so that a reload starts no second."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass

from burgundy.ai.coach import AiResult, Review
from burgundy.ai.coach.reviews import review_in_steps
from burgundy.ai.coach.same_deal import ai_result_in_steps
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
        self._steps = self._work(game, seat)
        self._step: Future[None] | None = None

    async def advance(self, host: Host) -> None:
        """Take one more step, or wait for the one that another reader has begun."""
        if self._step is None or (self._step.done() and not (self.failed or self.findings)):
            self._step = host.run(Lane.SLOW, self._take_step)
        await asyncio.shield(asyncio.wrap_future(self._step))

    def _take_step(self) -> None:
        try:
            next(self._steps, None)
        except Exception:
            self.failed = True
            raise

    def _work(self, game: Game, seat: int) -> Iterator[None]:
        steps = review_in_steps(game, seat)
        try:
            while True:
                done, total = next(steps)
                self.progress = done / total
                yield
        except StopIteration as finished:
            review: Review = finished.value
        ai = None
        for ai in ai_result_in_steps(game) if game.players == 1 else ():
            if ai is None:
                yield
        self.findings = Findings(review, ai)


_jobs: LruCache[tuple[str, int, int], ReviewJob] = LruCache(_JOBS_KEPT)


def review_job(caller: Caller, finished: Finished) -> ReviewJob:
    """Find a seat's review, or begin it. A lost solo game can be played on, to another end."""
    key = (finished.id, finished.seat, len(finished.game.moves))
    job = _jobs.get(key)
    if job is None or job.failed:
        caller.count_new_table()
        job = ReviewJob(finished.game.copy(), finished.seat)
        _jobs.put(key, job)
    return job
