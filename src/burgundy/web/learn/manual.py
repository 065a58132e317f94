"""The pages to read: the rules, the player aid and our rulings."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.game.options import PRINTED_AARON_PILES
from burgundy.web.caller import CallerDep
from burgundy.web.learn.numbers import Numbers, set_ups
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


@router.get("/rules")
def rules(request: Request, caller: CallerDep) -> HTMLResponse:
    """The whole rules, with pictures and examples."""
    return render(
        request,
        "learn/rules.html",
        numbers=Numbers(caller.service.edition),
        set_ups=set_ups(),
        aaron_piles=PRINTED_AARON_PILES,
    )


@router.get("/aid")
def aid(request: Request, caller: CallerDep) -> HTMLResponse:
    """All that a player needs at hand, on one screen or one printed page."""
    return render(request, "learn/aid.html", numbers=Numbers(caller.service.edition))


@router.get("/rulings")
def rulings(request: Request, caller: CallerDep) -> HTMLResponse:
    """The cases that we settled ourselves, and the numbers that we could not confirm."""
    return render(request, "learn/rulings.html", numbers=Numbers(caller.service.edition))
