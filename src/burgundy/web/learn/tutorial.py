"""The tutorial's first page and its deal. Its steps are in templates/learn/lesson.html."""

from http import HTTPStatus

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.game.edition.edition import Edition
from burgundy.game.options import HeadStart, Options
from burgundy.tables.listing import ListedTable, my_tables
from burgundy.tables.opening import open_tutorial
from burgundy.web.api.links import way_to
from burgundy.web.caller import CallerDep
from burgundy.web.learn.numbers import Numbers
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

# In this deal, round A has room for each idea once, and Aaron is easy to beat afterwards.
SEED = 3390458
# With one more silver, selling the first good pays for a `buy`.
OPTIONS = Options(head_starts=(HeadStart(silver=1),), aaron_piles=(2, 3, 4, 4, 5))

router = new_router()


@router.get("/tutorial")
def introduction(request: Request, caller: CallerDep) -> HTMLResponse:
    """How to win, and the way to a new tutorial or an unfinished one."""
    running = my_tables(caller.service, caller.visitor)
    listed = (table for table in running if isinstance(table, ListedTable))
    unfinished = (table.id for table in listed if table.kind == "tutorial" and table.round == 0)
    return render(
        request,
        "learn/tutorial.html",
        numbers=Numbers(Edition.standard()),
        unfinished=next(unfinished, None),
    )


@router.post("/web/tutorial", status_code=HTTPStatus.CREATED)
def start(caller: CallerDep) -> dict[str, str]:
    """Deal the tutorial's game."""
    caller.count_new_table()
    name = caller.player.name
    return way_to(
        open_tutorial(caller.service, caller.visitor, name, seed=SEED, options=OPTIONS).table
    )
