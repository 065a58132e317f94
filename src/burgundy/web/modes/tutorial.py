"""The tutorial's first page, and what waits at its end."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.game.edition.edition import Edition
from burgundy.tables.live.opening import game_to_resume
from burgundy.tables.modes.mode import Tidings
from burgundy.tables.modes.tutorial import Tutorial, waiting_challenges
from burgundy.web.caller import CallerDep
from burgundy.web.learn.numbers import Numbers
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


@router.get("/tutorial")
def introduction(request: Request, caller: CallerDep) -> HTMLResponse:
    """How to win, and the way to a new tutorial or an unfinished one."""
    unfinished = game_to_resume(caller.service, caller.player, Tutorial())
    numbers = Numbers(Edition.standard())
    return render(
        request, "learn/tutorial.html", numbers=numbers, unfinished=unfinished and unfinished.id
    )


@router.get("/web/tutorial/tidings")
def after_the_lesson(caller: CallerDep) -> list[Tidings]:
    return waiting_challenges(caller.notebook, caller.words)[:1]
