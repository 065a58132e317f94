"""A stage of the journey in words: on the map, and at its table."""

from typing import TypedDict

from burgundy.match.journey.goals import Course, Goal, TriplesOf
from burgundy.match.journey.stage import Stage
from burgundy.match.journey.stages import number_of, stage_after, stage_of, stage_with
from burgundy.tables.snapshot import Snapshot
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


class WordedGoal(TypedDict):
    """What one star of a stage asks for."""

    text: str
    picture: str


class GoalProgress(WordedGoal):
    count: int
    target: int
    met: bool
    earned: bool
    """The game is over, and has won this star."""


class Signpost(TypedDict):
    path: str
    label: str


class WayOn(Signpost):
    """To the next stage, or else the map."""

    is_next: bool


class StageProgress(TypedDict):
    id: str
    title: str
    about: str
    goals: list[GoalProgress]
    """The first is to win."""
    note: str
    """When this game's goals earn stars."""
    stars_at_stake: bool
    """The goals can still earn theirs: no hint, and no practice."""
    guide: Signpost
    way_on: WayOn


def stage_path(stage: Stage) -> str:
    """The map, with a stage's card open."""
    return f"{MAP_PATH}?stage={stage.id}"


def stage_title(stage: Stage, words: Words) -> str:
    return words.say("journey.stage", number=number_of(stage), place=place_of(stage, words))


def place_of(stage: Stage, words: Words) -> str:
    return words.say(f"journey.{stage.id}")


def guide_of(stage: Stage, words: Words) -> Signpost:
    """The link to its part of the strategy guide."""
    label = words.say("journey.guide", title=words.say(f"strategy.{stage.habit}"))
    return {"path": f"/strategy#{stage.habit}", "label": label}


def worded_goals(stage: Stage, words: Words) -> list[WordedGoal]:
    """What each star asks for, the win's first."""
    win: WordedGoal = {"text": words.say("journey.goal.win"), "picture": "aaron"}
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


def present_stage(snapshot: Snapshot, words: Words) -> StageProgress | None:
    """A table's stage, and how far each goal has come. Practice shows them too."""
    stage = _stage_dealt(snapshot) if snapshot.free_undo else stage_of(snapshot.errand)
    if stage is None:
        return None
    course, stars = Course(snapshot.view, snapshot.events), _stars(stage, snapshot)
    counts = [(len(snapshot.winners), 1)]
    counts += [(goal.count(course), goal.target) for goal in stage.goals]
    worded = zip(worded_goals(stage, words), counts, strict=True)
    goals: list[GoalProgress] = [
        {**goal, "count": count, "target": target, "met": count >= target, "earned": star in stars}
        for star, (goal, (count, target)) in enumerate(worded)
    ]
    note = "practice" if snapshot.free_undo else "hinted" if snapshot.hinted else "needs_win"
    return {
        "id": stage.id,
        "title": stage_title(stage, words),
        "about": words.say(f"journey.{stage.id}.about"),
        "goals": goals,
        "note": words.say(f"journey.note.{note}"),
        "stars_at_stake": not (snapshot.free_undo or snapshot.hinted),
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


def _way_on(following: Stage | None, words: Words) -> WayOn:
    if following is None:
        return {"path": MAP_PATH, "label": words.say("journey.to_map"), "is_next": False}
    label = words.say("journey.next", place=place_of(following, words))
    return {"path": stage_path(following), "label": label, "is_next": True}


def _worded(goal: Goal, words: Words) -> WordedGoal:
    if isinstance(goal, TriplesOf):
        kind = words.kind(goal.measure)
        text = words.say("journey.goal.triples_of", count=goal.target, kind=kind)
        return {"text": text, "picture": f"kind-{goal.measure}"}
    text = words.say(f"journey.goal.{goal.measure}", count=goal.target)
    return {"text": text, "picture": _GOAL_PICTURES[goal.measure]}
