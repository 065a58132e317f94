"""Who has come to a table that is played by link."""

from fastapi import Request

from burgundy.tables.live.playing import look
from burgundy.tables.result import seat_label
from burgundy.web.caller import CallerDep
from burgundy.web.labels import bot_label
from burgundy.web.routing import new_router

router = new_router()


@router.get("/web/tables/{table_id}/lobby")
def lobby(request: Request, table_id: str, caller: CallerDep) -> dict[str, object]:
    """The seats, the current player's name, and the bots that could fill a seat."""
    words = caller.words
    seats = [
        {
            "number": seat.number,
            "label": seat_label(seat, words),
            "open": seat.open,
            "mine": seat.mine,
            "invited": seat.invited,
        }
        for seat in look(caller.service, table_id, caller.who).seats
    ]
    bots = [{"name": name, "label": bot_label(words, name)} for name in caller.service.bot_names]
    return {
        "seats": seats,
        "name": caller.player.name or "",
        "bots": bots,
        "recognised": not request.state.newcomer,
    }
