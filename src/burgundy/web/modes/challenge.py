"""Challenge a friend: the link, its page, and taking it, now or after the tutorial."""

from http import HTTPStatus

from babel.dates import format_skeleton
from fastapi import Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from burgundy.game.difficulties import difficulty_of
from burgundy.game.errors import BurgundyError
from burgundy.match.challenge import Challenge
from burgundy.match.journey.stages import stage_with
from burgundy.tables.errors import Invalid
from burgundy.tables.limits import KIB
from burgundy.tables.live.again import daily_of, take_challenge
from burgundy.tables.live.sightings import game_at_stake, sighting_of
from burgundy.tables.notes import WaitingChallenge
from burgundy.tables.result import edition_label
from burgundy.web.api.links import Address, WayTo, way_to
from burgundy.web.caller import Caller, CallerDep
from burgundy.web.labels import locale_of
from burgundy.web.packed_links import PackedLinks
from burgundy.web.refusals import status_of
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

# Room for the largest edition.
CHALLENGE_LINKS = PackedLinks("/challenge", "c", 64 * KIB)

router = new_router()


class Received(BaseModel):
    code: str

    def challenge(self) -> Challenge:
        return Challenge.from_text(CHALLENGE_LINKS.text_of(self.code))


class Pasted(BaseModel):
    text: str


@router.get("/challenge")
def challenge_page(request: Request, caller: CallerDep, c: str | None = None) -> HTMLResponse:
    """The score to beat, and no card. Without a sound link, a box to paste one into."""
    offer, problem, status = None, "", int(HTTPStatus.OK)
    try:
        if c is not None:
            offer = _offer(caller, Received(code=c).challenge())
    except BurgundyError as error:
        problem, status = caller.words.error(error), status_of(error)
    return render(
        request,
        "pages/challenge.html",
        status=status,
        offer=offer,
        code=c,
        problem=problem,
        household=caller.household,
        player=caller.player,
    )


@router.post("/web/challenge/read")
def read_link(pasted: Pasted) -> Address:
    """This host's page for a challenge that was sent as a link to any host."""
    text = CHALLENGE_LINKS.text_in(pasted.text)
    if text is None:
        raise Invalid("no_challenge")
    return {"url": CHALLENGE_LINKS.path_of(text)}


@router.post("/web/challenge", status_code=HTTPStatus.CREATED)
def accept(received: Received, caller: CallerDep) -> WayTo:
    caller.count_new_table()
    challenge = received.challenge()
    table = take_challenge(caller.service, caller.player, challenge, caller.today)
    _settle(caller, challenge)
    return way_to(table)


@router.post("/web/challenge/put-off")
def put_off(received: Received, caller: CallerDep) -> Address:
    """Let it wait, while its player learns the game."""
    caller.count_new_table()
    challenge, notebook = received.challenge(), caller.notebook
    waiting = WaitingChallenge(
        path=CHALLENGE_LINKS.path_of(CHALLENGE_LINKS.text_of(received.code)),
        challenger=challenge.to_beat.name,
        score=challenge.to_beat.score,
        at=notebook.now,
    )
    notebook.keep(str(challenge.setup.seed), waiting)
    return {"url": "/tutorial"}


@router.post("/web/challenge/turn-down")
def turn_down(received: Received, caller: CallerDep) -> Address:
    _settle(caller, received.challenge())
    return {"url": "/"}


def _waiting(caller: Caller, challenge: Challenge) -> WaitingChallenge | None:
    note = caller.notebook.find(WaitingChallenge, str(challenge.setup.seed))
    return None if note is None or note.is_settled else note


def _settle(caller: Caller, challenge: Challenge) -> None:
    if waiting := _waiting(caller, challenge):
        settled = waiting.model_copy(update={"is_settled": True})
        caller.notebook.keep(str(challenge.setup.seed), settled)


def _offer(caller: Caller, challenge: Challenge) -> dict[str, object]:
    words, setup, player = caller.words, challenge.setup, caller.player
    is_solo = setup.players == 1
    difficulty = None if stage_with(setup.edition) else difficulty_of(setup.options)
    tags = [words.difficulty(difficulty)] if is_solo else []
    if not setup.edition.is_shipped:
        tags.append(edition_label(setup.edition, words))
    if challenge.aid:
        tags.append(words.say(f"challenge.aid.{challenge.aid}"))
    challenger = challenge.to_beat.name or words.say("challenge.friend")
    action, note = "accept", None
    if game_at_stake(caller.service, player, setup):
        action = "resume"
    elif sighting_of(caller.service, player, setup):
        note = words.say("challenge.again")
    elif daily := daily_of(caller.service, challenge):
        day_name = format_skeleton("MMMd", daily.day, locale=locale_of(words))
        note = words.say("challenge.daily", date=day_name)
    return {
        "heading": words.say("challenge.heading", name=challenger),
        "score": challenge.to_beat.score,
        "tags": tags,
        "about": words.say("challenge.solo" if is_solo else "challenge.group", count=setup.players),
        "note": note,
        "is_waiting": _waiting(caller, challenge) is not None,
        "action": words.say(f"challenge.{action}"),
    }
