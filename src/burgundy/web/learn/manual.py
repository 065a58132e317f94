"""The pages to read: the rules, the player aid, the strategy guide and our rulings."""

from contextlib import suppress

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.ai.coach.habits import HABITS
from burgundy.game.options import PRINTED_AARON_PILES
from burgundy.tables.errors import Damaged, NotFound
from burgundy.tables.live.playing import look
from burgundy.tables.people.visitors import edition_for
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.learn.numbers import Numbers, set_ups
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


@router.get("/rules")
def rules(request: Request, caller: CallerDep, table: str | None = None) -> HTMLResponse:
    """The whole rules, with pictures and examples."""
    return render(
        request,
        "learn/rules.html",
        numbers=_numbers(caller, table),
        set_ups=set_ups(),
        aaron_piles=PRINTED_AARON_PILES,
    )


@router.get("/aid")
def aid(request: Request, caller: CallerDep, table: str | None = None) -> HTMLResponse:
    """All that a player needs at hand, on one screen or one printed page."""
    return render(request, "learn/aid.html", numbers=_numbers(caller, table))


@router.get("/strategy")
def strategy(request: Request, caller: CallerDep, table: str | None = None) -> HTMLResponse:
    """The guide: a part for each habit that the coach can find, to which a review links."""
    return render(request, "learn/strategy.html", habits=HABITS, numbers=_numbers(caller, table))


@router.get("/rulings")
def rulings(request: Request, caller: CallerDep, table: str | None = None) -> HTMLResponse:
    """The cases that we settled ourselves, and the numbers that we could not confirm."""
    return render(request, "learn/rulings.html", numbers=_numbers(caller, table))


def _numbers(caller: Caller, table_id: str | None) -> Numbers:
    """Those of the table that the page was opened from, if it is there; else the visitor's."""
    if table_id:
        with suppress(NotFound, Damaged):
            return Numbers(look(caller.service, table_id, caller.who).edition)
    return Numbers(edition_for(caller.service, caller.visitor))
