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
from burgundy.web.presenter.poster import (
    Dare,
    Poster,
    Sharing,
    featured_seat,
    present_pad_poster,
    present_poster,
    puzzle_poster,
)
from burgundy.web.routing import new_router
from burgundy.web.shields import shields_at

router = new_router()


@router.get("/web/tables/{table_id}/poster")
def table_poster(request: Request, table_id: str, caller: CallerDep) -> Poster:
    """Of a finished game, or of a puzzle, which ends in mid-game."""
    table = caller.service.store.load(table_id)
    is_puzzle = table.kind == "puzzle"
    if not (table.over or is_puzzle):
        raise Conflict("table_not_over")
    snapshot = Snapshot(table, caller.who)
    seat = featured_seat(snapshot)
    challenge = challenge_from(table, seat.number) if seat.mine else None
    reaches_others = caller.reachable or request.app.state.site.in_browser
    sharing: Sharing = {
        "spoils": day_of(table.match.setup) is not None,
        "text": result_text(caller.words, snapshot) if snapshot.daily_date else None,
        "challenge": _invitation(caller, challenge, reaches_others) if challenge else None,
    }
    poster = present_poster(snapshot, shields_at(caller, snapshot), sharing, caller.words)
    if is_puzzle:
        return puzzle_poster(poster, snapshot, table.match.game.rewound(0).view(None), caller.words)
    return poster


@router.get("/web/pad/games/{game_id}/poster")
def pad_poster(game_id: str, caller: CallerDep) -> Poster:
    return present_pad_poster(saved_game(caller.service, caller.visitor, game_id), caller.words)


def _invitation(caller: Caller, challenge: Challenge, reaches_others: bool) -> Dare:
    words = caller.words
    dare = words.say("challenge.message", points=words.amount("points", challenge.to_beat.score))
    return {
        "about": words.say("challenge.about" if reaches_others else "challenge.about.unreachable"),
        "message": f"{dare}\n{caller.link(CHALLENGE_LINKS.path_of(challenge.to_text()))}",
    }
