"""What the page needs to paint a result, and to offer it to others."""

from fastapi import Request

from burgundy.match.challenge import Challenge
from burgundy.tables.challenges import challenge_from
from burgundy.tables.daily import day_of
from burgundy.tables.errors import Conflict
from burgundy.tables.score_pad import saved_game
from burgundy.tables.snapshot import Snapshot
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.pages.challenge import CHALLENGE_LINKS
from burgundy.web.pages.daily import result_text
from burgundy.web.presenter.board import Json
from burgundy.web.presenter.poster import (
    featured_seat,
    present_pad_poster,
    present_poster,
    tell_of_puzzle,
)
from burgundy.web.routing import new_router
from burgundy.web.shields import shields_at

router = new_router()


@router.get("/web/tables/{table_id}/poster")
def table_poster(request: Request, table_id: str, caller: CallerDep) -> Json:
    """Of a finished game, or of a puzzle, which ends in mid-game."""
    table = caller.service.store.load(table_id)
    is_puzzle = table.kind == "puzzle"
    if not (table.over or is_puzzle):
        raise Conflict("table_not_over")
    snapshot = Snapshot(table, caller.who)
    seat = featured_seat(snapshot)
    poster = present_poster(snapshot, shields_at(caller, snapshot), caller.words)
    poster["spoils"] = day_of(table.match.setup) is not None
    if is_puzzle:
        tell_of_puzzle(poster, snapshot, table.match.game.rewound(0).view(None), caller.words)
    if snapshot.daily_date:
        poster["text"] = result_text(caller.words, snapshot)
    if seat.mine and (challenge := challenge_from(table, seat.number)):
        reaches_others = caller.reachable or request.app.state.site.in_browser
        poster["challenge"] = _invitation(caller, challenge, reaches_others)
    return poster


@router.get("/web/pad/games/{game_id}/poster")
def pad_poster(game_id: str, caller: CallerDep) -> Json:
    return present_pad_poster(saved_game(caller.service, caller.visitor, game_id), caller.words)


def _invitation(caller: Caller, challenge: Challenge, reaches_others: bool) -> Json:
    words = caller.words
    dare = words.say("challenge.message", points=words.amount("points", challenge.to_beat.score))
    return {
        "about": words.say("challenge.about" if reaches_others else "challenge.about.unreachable"),
        "message": f"{dare}\n{caller.link(CHALLENGE_LINKS.path_of(challenge.to_text()))}",
    }
