"""The review's "Try it": a line of play, shown move by move on a finished game's table."""

from typing import Annotated

from fastapi import Query, Request, Response

from burgundy.web.caller import CallerDep
from burgundy.web.doorstep import doorstep
from burgundy.web.finished.game import Finished
from burgundy.web.presenter import present_game
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

# Only a run of conversions is longer.
MOVES_SHOWN = 24

router = new_router()


@router.get("/tables/{table_id}/review/try")
def better_line(
    request: Request,
    table_id: str,
    caller: CallerDep,
    at: int,
    line: Annotated[str, Query(min_length=1)],
    seat: int | None = None,
) -> Response:
    """The table after `at` moves, and after each move of a line whose moves have commas between."""
    finished, words = Finished(caller, table_id, seat), caller.words
    if question := doorstep(request, caller, table_id):
        return question
    game = finished.after(at)
    view = game.view(finished.seat)
    tables = [present_game(game, finished.seat, finished.names, words)]
    for move in line.split(",")[:MOVES_SHOWN]:
        # What comes after a turn's end is no part of the line.
        if move == "end" and tables[1:]:
            break
        game.play(move)
        tables.append(present_game(game, finished.seat, finished.names, words))
    plan = {"id": finished.id, "seat": finished.seat, "at": at, "tables": tables}
    moves = game.moves[at:]
    return render(
        request,
        "pages/better_line.html",
        finished=finished,
        shield=caller.solo_shield(finished.snapshot.seats),
        view=view,
        moves=moves,
        plan=plan,
    )
