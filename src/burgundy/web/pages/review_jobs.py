"""Reviews under way, and the latest finished ones, so that a reload starts no second."""

from dataclasses import dataclass

from burgundy.ai.coach import AiResult, Review, ai_result, review
from burgundy.game.game import Game
from burgundy.tables.lru_cache import LruCache
from burgundy.tables.work import WorkQueue
from burgundy.web.caller import Caller
from burgundy.web.pages.finished import Finished

_JOBS_KEPT = 100


@dataclass(frozen=True)
class Findings:
    """A review, and for a solo game how the AI fared on its deal."""

    review: Review
    ai: AiResult | None


class ReviewJob:
    """The coach at work on one seat's game. `progress` rises from 0 to 1."""

    def __init__(self, work: WorkQueue, game: Game, seat: int) -> None:
        self.progress = 0.0
        self.future = work.submit(self._run, game, seat, slow=True)

    @property
    def failed(self) -> bool:
        """Whether it ended with no review."""
        future = self.future
        return future.cancelled() or (future.done() and future.exception() is not None)

    def _run(self, game: Game, seat: int) -> Findings:
        ai = ai_result(game) if game.players == 1 else None
        return Findings(review(game, seat, self._note), ai)

    def _note(self, done: int, total: int) -> None:
        self.progress = done / total


_jobs: LruCache[tuple[str, int], ReviewJob] = LruCache(_JOBS_KEPT)


def review_job(caller: Caller, finished: Finished) -> ReviewJob:
    """Find a seat's review, or begin it. A finished table never changes, so none goes stale."""
    key = (finished.id, finished.seat)
    job = _jobs.get(key)
    if job is None or job.failed:
        caller.count_new_table()
        job = ReviewJob(caller.service.work, finished.game.copy(), finished.seat)
        _jobs.put(key, job)
    return job
