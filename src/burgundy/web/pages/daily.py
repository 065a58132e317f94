"""The daily deal: how today's stands, starting it, and its result as text."""

from contextlib import suppress
from datetime import date
from http import HTTPStatus

from pydantic import BaseModel

from burgundy.game.names import ROUNDS
from burgundy.tables.daily import daily_try, open_daily
from burgundy.tables.errors import NotFound
from burgundy.tables.playing import look
from burgundy.tables.snapshot import Snapshot
from burgundy.web.api.links import way_to
from burgundy.web.caller import CallerDep
from burgundy.web.routing import new_router
from burgundy.words import Words

SURVIVED, FELL, UNPLAYED = "✅", "❌", "⬜"

router = new_router()


class DailyOrder(BaseModel):
    """The date on the player's own calendar."""

    day: date


@router.get("/web/daily")
def daily_status(day: date, caller: CallerDep) -> dict[str, str | None]:
    """How the player's first try on `day` ended, if it has, for the home page."""
    if table_id := daily_try(caller.service, caller.player, day):
        with suppress(NotFound):  # It was deleted.
            first_try = look(caller.service, table_id, caller.who)
            if first_try.over:
                return {"verdict": _verdict(caller.words, first_try)}
    return {"verdict": None}


@router.post("/web/daily", status_code=HTTPStatus.CREATED)
def start_daily(order: DailyOrder, caller: CallerDep) -> dict[str, str]:
    """Begin or resume the day's deal. Any try after the first is practice."""
    caller.count_new_table()
    return way_to(open_daily(caller.service, caller.player, order.day).table)


def result_text(words: Words, snapshot: Snapshot) -> str:
    """The date, a mark for each round and the scores. It names no card and no address."""
    survived = len(ROUNDS) if snapshot.winners else ROUNDS.index(snapshot.view.round)
    marks = (SURVIVED * survived + FELL).ljust(len(ROUNDS), UNPLAYED)[: len(ROUNDS)]
    lines = [
        words.say("pages.daily.share_title", date=snapshot.daily_date),
        marks,
        _verdict(words, snapshot),
    ]
    return "\n".join(lines)


def _verdict(words: Words, snapshot: Snapshot) -> str:
    seat, aaron = snapshot.seats[0], snapshot.view.aaron
    ending = "gave_up" if seat.resigned else "won" if seat.won else "lost"
    verdict = words.say(
        f"pages.daily.{ending}",
        score=seat.score,
        aaron=aaron.score.total if aaron else 0,
        round=snapshot.view.round,
    )
    return verdict if snapshot.daily_counts else words.say("pages.daily.uncounted", verdict=verdict)
