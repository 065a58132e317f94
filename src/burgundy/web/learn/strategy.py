"""The strategy guide: a part for each habit that the coach can find."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.ai.coach.habits import HABITS
from burgundy.tables.people.visitors import edition_for
from burgundy.web.caller import CallerDep
from burgundy.web.learn.numbers import Numbers
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


@router.get("/strategy")
def strategy(request: Request, caller: CallerDep) -> HTMLResponse:
    """The guide, whose parts a review's lessons link to."""
    numbers = Numbers(edition_for(caller.service, caller.visitor))
    return render(request, "learn/strategy.html", habits=HABITS, numbers=numbers)
