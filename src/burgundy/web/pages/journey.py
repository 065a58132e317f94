"""The journey's map, starting a stage, and the mark of a first win."""

from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus

from fastapi import Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.match.journey.stage import Stage
from burgundy.match.journey.stages import REGIONS, STAGES, number_of, stage_before
from burgundy.tables.first_wins import first_win_at, first_wins
from burgundy.tables.journey import (
    LOSSES_THAT_OPEN,
    Journey,
    journey_of,
    open_stage,
    stages_in_play,
)
from burgundy.tables.players import household_of
from burgundy.web.api.links import way_to
from burgundy.web.caller import CallerDep
from burgundy.web.presenter.board import Json
from burgundy.web.presenter.stage import (
    MAP_PATH,
    Signpost,
    WordedGoal,
    guide_of,
    place_of,
    stage_title,
    worded_goals,
)
from burgundy.web.rendering import render
from burgundy.web.routing import new_router
from burgundy.words import Words

router = new_router()


class StageOrder(BaseModel):
    stage: str


@dataclass(frozen=True)
class Stop:
    """A stage on the map, and its card."""

    id: str
    number: int
    picture: str
    place: str
    title: str
    idea: str
    goals: Sequence[WordedGoal]
    stars: set[int]
    facts: Sequence[str]
    guide: Signpost
    action: str
    how_to_open: str | None
    """None once it is open."""


@router.get(MAP_PATH)
def journey_map(request: Request, caller: CallerDep, stage: str = "") -> HTMLResponse:
    """The map. `stage` opens that stage's card."""
    service, household = caller.service, household_of(caller.service, caller.visitor)
    player = household.current
    journey, in_play = journey_of(service, player), stages_in_play(service, player)
    stops = {each.id: _stop(each, journey, each in in_play, caller.words) for each in STAGES}
    next_stage, won = journey.next_stage, first_wins(service, player)
    return render(
        request,
        "pages/journey.html",
        player=player,
        shares_the_device=len(household.players) > 1,
        stops=list(stops.values()),
        regions={name: [stops[each.id] for each in stages] for name, stages in REGIONS.items()},
        next_stop=next_stage and stops[next_stage.id],
        asked_for=stage,
        stars=sum(len(stop.stars) for stop in stops.values()),
        most_stars=sum(each.star_count for each in STAGES),
        losses_that_open=LOSSES_THAT_OPEN,
        first_wins={difficulty: difficulty in won for difficulty in DIFFICULTIES},
    )


@router.post("/web/journey", status_code=HTTPStatus.CREATED)
def start_stage(order: StageOrder, caller: CallerDep) -> dict[str, str]:
    """Begin or resume a stage."""
    caller.count_new_table()
    return way_to(open_stage(caller.service, caller.player, order.stage))


@router.get("/web/tables/{table_id}/first-win")
def first_win(table_id: str, caller: CallerDep) -> Json | None:
    """What the final screen says, if this was a player's first win at its difficulty."""
    words, found = caller.words, first_win_at(caller.service, table_id, caller.visitor)
    if found is None:
        return None
    told: Json = {
        "text": words.say("journey.first_win", difficulty=words.difficulty(found.difficulty))
    }
    if found.harder:
        label = words.say("journey.first_win.next", difficulty=words.difficulty(found.harder))
        told["next"] = {"difficulty": found.harder, "label": label}
    return told


def _stop(stage: Stage, journey: Journey, is_in_play: bool, words: Words) -> Stop:
    stars = journey.stars(stage)
    action = "resume" if is_in_play else "again" if stars or journey.losses(stage) else "play"
    return Stop(
        id=stage.id,
        number=number_of(stage),
        picture=stage.picture,
        place=place_of(stage, words),
        title=stage_title(stage, words),
        idea=words.say(f"journey.{stage.id}.idea"),
        goals=worded_goals(stage, words),
        stars=stars,
        facts=_facts(stage, words),
        guide=guide_of(stage, words),
        action=words.say(f"journey.{action}"),
        how_to_open=None if is_in_play else _how_to_open(stage, journey, words),
    )


def _facts(stage: Stage, words: Words) -> list[str]:
    piles = words.say("game.list.comma").join(map(str, stage.aaron_piles))
    facts = [words.say("journey.piles", piles=piles)]
    if stage.head_start:
        facts.append(words.say("journey.head_start", terms=words.terms(vars(stage.head_start))))
    return facts


def _how_to_open(stage: Stage, journey: Journey, words: Words) -> str | None:
    before = stage_before(stage)
    if before is None or journey.is_open(stage):
        return None
    return words.say("journey.locked.how", place=place_of(before, words), count=LOSSES_THAT_OPEN)
