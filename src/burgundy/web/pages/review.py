"""The coach's review of a finished game."""

import logging
from collections.abc import AsyncIterator
from functools import partial
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from burgundy.ai.coach import Review, ai_result
from burgundy.game.errors import BurgundyError
from burgundy.game.record.record import Record, Seat
from burgundy.game.record.writer import write_record
from burgundy.tables.host import Lane
from burgundy.tables.playing import finished_solo_game
from burgundy.tables.practice import import_record
from burgundy.web.api.links import way_to
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.pages.finished import Finished
from burgundy.web.pages.review_jobs import Findings, ReviewJob, review_job
from burgundy.web.pages.timeline import Timeline
from burgundy.web.presenter.coaching import ai_result_text
from burgundy.web.refusals import json_text
from burgundy.web.rendering import environment, render
from burgundy.web.routing import new_router
from burgundy.words import Words

NOTABLE_LUCK = 0.15

logger = logging.getLogger(__name__)
router = new_router()


@router.get("/tables/{table_id}/review")
def page(request: Request, table_id: str, caller: CallerDep, seat: int | None = None) -> Response:
    """The page that asks for a review and shows its progress. A link preview starts no work."""
    return render(request, "pages/review.html", finished=Finished(caller, table_id, seat))


@router.post("/web/tables/{table_id}/review")
def review(table_id: str, caller: CallerDep, seat: int | None = None) -> StreamingResponse:
    """Lines of JSON: the progress, then the review. One request keeps it all on one worker."""
    finished = Finished(caller, table_id, seat)
    return StreamingResponse(
        _report(review_job(caller, finished), finished, caller),
        media_type="application/x-ndjson",
        headers={"X-Accel-Buffering": "no"},
    )


async def _report(job: ReviewJob, finished: Finished, caller: Caller) -> AsyncIterator[str]:
    """The work goes on only while somebody reads this."""
    words = caller.words
    outcome: dict[str, object]
    # The answer has begun, so no error handler could speak.
    try:
        while job.findings is None:
            yield json_text({"progress": job.progress}) + "\n"
            await job.advance(caller.service.host)
        outcome = await caller.service.run(partial(_presented, job.findings, finished, words))
    except BurgundyError as error:
        outcome = {"problem": words.error(error)}
    except Exception:
        logger.exception("A review failed")
        outcome = {"problem": words.say("pages.review.failed")}
    yield json_text(outcome) + "\n"


def _presented(findings: Findings, finished: Finished, words: Words) -> dict[str, object]:
    found = findings.review
    moves = [move_count for move_count, _ in found.chances]
    round_starts = {
        letter: next(step for step, count in enumerate(moves) if count >= start)
        for letter, start in Timeline(finished.game).round_starts.items()
        if start <= moves[-1]
    }
    chances = [_percent(chance) for _, chance in found.chances]
    template = environment().get_template("pages/review_findings.html")
    html = template.render(
        say=words.say,
        words=words,
        finished=finished,
        review=found,
        ai=findings.ai and ai_result_text(findings.ai, words),
        chances=chances,
        balance=_balance(found),
        fortune=_fortune(found.luck),
    )
    costly_steps = [
        max(step for step, count in enumerate(moves) if count <= mistake.move_count)
        for mistake in found.mistakes
    ]
    chart = {"chances": chances, "moves": moves, "rounds": round_starts, "costly": costly_steps}
    return {"html": html, "chart": chart}


def _balance(found: Review) -> dict[str, int]:
    """Whole percentages that add up, whatever the rounding."""
    start, skill, result = map(_percent, (found.start_chance, found.skill, found.result))
    return {"start": start, "skill": skill, "luck": result - start - skill, "result": result}


def _fortune(luck: float) -> str:
    if abs(luck) < NOTABLE_LUCK:
        return "even"
    return "good" if luck > 0 else "bad"


def _percent(chance: float) -> int:
    return round(100 * chance)


@router.post("/web/tables/{table_id}/ai-game", status_code=HTTPStatus.CREATED)
async def watch_the_ai(table_id: str, caller: CallerDep) -> dict[str, str]:
    """Keep the AI's game on a solo table's deal as a record, to be replayed."""
    caller.count_new_table()
    service = caller.service
    game = await service.run(partial(finished_solo_game, service, table_id))
    played = await service.run(partial(ai_result, game), Lane.SLOW)
    text = write_record(Record(played.game.setup, (Seat(bot=played.level),), played.game.moves))
    opened = await service.run(lambda: import_record(service, caller.visitor, text))
    return way_to(opened.table, "/replay")
