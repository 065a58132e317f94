"""The journey's map."""

from collections.abc import Sequence
from dataclasses import dataclass

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.match.journey.stage import Stage
from burgundy.match.journey.stages import REGIONS, STAGES, number_of, stage_before
from burgundy.tables.modes.stage import LOSSES_THAT_OPEN, MAP_PATH, Journey, OnStage, place_of
from burgundy.tables.results.history import first_wins
from burgundy.tables.results.lists import begun_by
from burgundy.web.caller import CallerDep
from burgundy.web.presenter.stage import Signpost, WordedGoal, guide_of, worded_goals
from burgundy.web.rendering import render
from burgundy.web.routing import new_router
from burgundy.words import Words

router = new_router()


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
    service, player, journey = caller.service, caller.player, Journey(caller.notebook)
    keys = sorted(OnStage(each.id).key for each in STAGES)
    begun = begun_by(service, player, keys[0], keys[-1])
    in_play = {game.mode for game in begun if not game.why_not(game.seats[0])}
    stops = {
        each.id: _stop(each, journey, OnStage(each.id) in in_play, caller.words) for each in STAGES
    }
    next_stage, won = journey.next_stage, first_wins(service, player)
    return render(
        request,
        "pages/journey.html",
        player=player,
        shares_the_device=len(caller.household.players) > 1,
        stops=list(stops.values()),
        regions={name: [stops[each.id] for each in stages] for name, stages in REGIONS.items()},
        next_stop=next_stage and stops[next_stage.id],
        asked_for=stage,
        stars=sum(len(stop.stars) for stop in stops.values()),
        most_stars=sum(each.star_count for each in STAGES),
        losses_that_open=LOSSES_THAT_OPEN,
        first_wins={difficulty: difficulty in won for difficulty in DIFFICULTIES},
    )


def _stop(stage: Stage, journey: Journey, is_in_play: bool, words: Words) -> Stop:
    stars = journey.stars(stage)
    action = "resume" if is_in_play else "again" if stars or journey.losses(stage) else "play"
    return Stop(
        id=stage.id,
        number=number_of(stage),
        picture=stage.picture,
        place=place_of(stage, words),
        title=OnStage(stage.id).title(words),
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
