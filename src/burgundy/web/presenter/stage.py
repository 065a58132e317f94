"""A stage of the journey in words: on the map, and at its table."""

from burgundy.match.journey.goals import Course, Goal, TriplesOf
from burgundy.match.journey.stage import Stage
from burgundy.match.journey.stages import number_of, stage_after, stage_of, stage_with
from burgundy.tables.snapshot import Snapshot
from burgundy.web.presenter.board import Json
from burgundy.words import Words

MAP_PATH = "/journey"
_GOAL_PICTURES = {
    "points": "points-star",
    "triples": "triple",
    "early_triples": "triple",
    "first_triples": "first-triple",
    "built": "action-build",
    "chain": "figure-castle",
    "kinds": "all-seven",
    "wild_cloisters": "kind-cloister",
    "workers_spent": "worker",
    "buys": "action-buy",
    "sold": "goods",
    "largest_sale": "action-sell",
    "animal_points": "animals",
}


def stage_path(stage: Stage) -> str:
    """The map, with a stage's card open."""
    return f"{MAP_PATH}?stage={stage.id}"


def stage_title(stage: Stage, words: Words) -> str:
    return words.say("journey.stage", number=number_of(stage), place=place_of(stage, words))


def place_of(stage: Stage, words: Words) -> str:
    return words.say(f"journey.{stage.id}")


def guide_of(stage: Stage, words: Words) -> Json:
    """The link to its part of the strategy guide."""
    label = words.say("journey.guide", title=words.say(f"strategy.{stage.habit}"))
    return {"path": f"/strategy#{stage.habit}", "label": label}


def worded_goals(stage: Stage, words: Words) -> list[Json]:
    """What each star asks for, the win's first."""
    win = {"text": words.say("journey.goal.win"), "picture": "aaron"}
    return [win, *(_worded(goal, words) for goal in stage.goals)]


def stage_tags(snapshot: Snapshot, words: Words) -> list[str]:
    """What a stage's table is called, in place of a difficulty and an edition."""
    stage = _stage_dealt(snapshot)
    if stage is None:
        return []
    tags = [stage_title(stage, words), words.say("journey.variant")]
    if stars := len(_stars(stage, snapshot)):
        tags.insert(1, "★" * stars + "☆" * (stage.star_count - stars))
    return tags


def present_stage(snapshot: Snapshot, words: Words) -> Json | None:
    """A table's stage, and how far each goal has come. Practice shows them too."""
    stage = _stage_dealt(snapshot) if snapshot.free_undo else stage_of(snapshot.errand)
    if stage is None:
        return None
    course, stars = Course(snapshot.view, snapshot.events), _stars(stage, snapshot)
    counts = [(len(snapshot.winners), 1)]
    counts += [(goal.count(course), goal.target) for goal in stage.goals]
    goals = worded_goals(stage, words)
    for star, (goal, (count, target)) in enumerate(zip(goals, counts, strict=True)):
        goal.update(count=count, target=target, met=count >= target, earned=star in stars)
    note = "practice" if snapshot.free_undo else "hinted" if snapshot.hinted else "needs_win"
    return {
        "id": stage.id,
        "title": stage_title(stage, words),
        "about": words.say(f"journey.{stage.id}.about"),
        "goals": goals,
        "note": words.say(f"journey.note.{note}"),
        "hint_costs_stars": not (snapshot.free_undo or snapshot.hinted),
        "guide": guide_of(stage, words),
        "way_on": _way_on(stage_after(stage) if stars else None, words),
    }


def _stage_dealt(snapshot: Snapshot) -> Stage | None:
    """The stage whose deal this is, also in practice or in a friend's challenge."""
    return stage_with(snapshot.edition.name) if len(snapshot.seats) == 1 else None


def _stars(stage: Stage, snapshot: Snapshot) -> set[int]:
    if snapshot.errand != stage.errand:
        return set()
    return stage.stars(Course(snapshot.view, snapshot.events), hinted=snapshot.hinted)


def _way_on(following: Stage | None, words: Words) -> Json:
    if following is None:
        return {"path": MAP_PATH, "label": words.say("journey.to_map"), "is_next": False}
    label = words.say("journey.next", place=place_of(following, words))
    return {"path": stage_path(following), "label": label, "is_next": True}


def _worded(goal: Goal, words: Words) -> Json:
    if isinstance(goal, TriplesOf):
        kind = words.kind(goal.measure)
        text = words.say("journey.goal.triples_of", count=goal.target, kind=kind)
        return {"text": text, "picture": f"kind-{goal.measure}"}
    text = words.say(f"journey.goal.{goal.measure}", count=goal.target)
    return {"text": text, "picture": _GOAL_PICTURES[goal.measure]}
