"""Challenge a friend: the link, its page, and taking it."""

from datetime import date
from http import HTTPStatus

from babel.dates import format_skeleton
from fastapi import Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from burgundy.game.difficulties import difficulty_of
from burgundy.game.errors import BurgundyError
from burgundy.match.challenge import Challenge
from burgundy.tables.challenges import take_challenge
from burgundy.tables.daily import day_of
from burgundy.tables.deals import deal_in_play, knows_deal
from burgundy.tables.errors import Invalid
from burgundy.tables.limits import KIB
from burgundy.tables.players import household_of
from burgundy.web.api.links import way_to
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.packed_links import PackedLinks
from burgundy.web.pages.labels import locale_of
from burgundy.web.presenter.board import Json
from burgundy.web.presenter.challenge import challenger
from burgundy.web.refusals import status_of
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

# Room for the largest edition.
CHALLENGE_LINKS = PackedLinks("/challenge", "c", 64 * KIB)

router = new_router()


class Acceptance(BaseModel):
    """A link's code, and the date on the player's own calendar."""

    code: str
    today: date


class Pasted(BaseModel):
    text: str


@router.get("/challenge")
def challenge_page(request: Request, caller: CallerDep, c: str | None = None) -> HTMLResponse:
    """The score to beat, and no card. Without a sound link, a box to paste one into."""
    offer, problem, status = None, "", int(HTTPStatus.OK)
    try:
        if c is not None:
            offer = _offer(caller, Challenge.from_text(CHALLENGE_LINKS.text_of(c)))
    except BurgundyError as error:
        problem, status = caller.words.error(error), status_of(error)
    return render(
        request,
        "pages/challenge.html",
        status=status,
        offer=offer,
        code=c,
        problem=problem,
        household=household_of(caller.service, caller.visitor),
    )


@router.post("/web/challenge/read")
def read_link(pasted: Pasted) -> dict[str, str]:
    """This host's page for a challenge that was sent as a link to any host."""
    text = CHALLENGE_LINKS.text_in(pasted.text)
    if text is None:
        raise Invalid("no_challenge")
    return {"url": CHALLENGE_LINKS.path_of(text)}


@router.post("/web/challenge", status_code=HTTPStatus.CREATED)
def accept(order: Acceptance, caller: CallerDep) -> dict[str, str]:
    caller.count_new_table()
    challenge = Challenge.from_text(CHALLENGE_LINKS.text_of(order.code))
    return way_to(take_challenge(caller.service, caller.player, challenge, order.today))


def _offer(caller: Caller, challenge: Challenge) -> Json:
    words, setup, player = caller.words, challenge.setup, caller.player
    is_solo = setup.players == 1
    tags = [words.difficulty(difficulty_of(setup.options))] if is_solo else []
    if not setup.edition.is_shipped:
        tags.append(words.edition(setup.edition))
    if challenge.aid:
        tags.append(words.say(f"challenge.aid.{challenge.aid}"))
    action, note = "accept", None
    if deal_in_play(caller.service, player, setup):
        action = "resume"
    elif knows_deal(caller.service, player, setup):
        note = words.say("challenge.again")
    elif day := day_of(setup, challenge.daily_date):
        day_name = format_skeleton("MMMd", day, locale=locale_of(words))
        note = words.say("challenge.daily", date=day_name)
    return {
        "heading": words.say("challenge.heading", name=challenger(challenge.to_beat, words)),
        "score": challenge.to_beat.score,
        "tags": tags,
        "about": words.say("challenge.solo" if is_solo else "challenge.group", count=setup.players),
        "note": note,
        "action": words.say(f"challenge.{action}"),
    }
