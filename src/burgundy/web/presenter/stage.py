"""A stage of the journey in words: on the map, and at its table."""

from typing import TypedDict

from burgundy.match.journey.goals import Course, Goal, TriplesOf
from burgundy.match.journey.stage import Stage
from burgundy.tables.modes.stage import OnStage
from burgundy.tables.snapshot import Snapshot
from burgundy.words import Words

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


class StageProgress(TypedDict):
    title: str
    about: str
    goals: list[GoalProgress]
    """The first is to win."""
    note: str
    """When this game's goals earn stars."""
    stars_at_stake: bool
    """The goals can still earn theirs: no hint, and no practice."""
    guide: Signpost


def guide_of(stage: Stage, words: Words, table_id: str | None = None) -> Signpost:
    """The link to its part of the strategy guide."""
    label = words.say("journey.guide", title=words.say(f"strategy.{stage.habit}"))
    query = f"?table={table_id}" if table_id else ""
    return {"path": f"/strategy{query}#{stage.habit}", "label": label}


def worded_goals(stage: Stage, words: Words) -> list[WordedGoal]:
    """What each star asks for, the win's first."""
    win: WordedGoal = {"text": words.say("journey.goal.win"), "picture": "aaron"}
    return [win, *(_worded(goal, words) for goal in stage.goals)]


def present_stage(snapshot: Snapshot, words: Words) -> StageProgress | None:
    """A table's stage, and how far each goal has come. Practice shows them too."""
    if not isinstance(snapshot.mode, OnStage):
        return None
    stage, course = snapshot.mode.stage, Course(snapshot.view, snapshot.events)
    stars = stage.stars(course, hinted=snapshot.hinted) if snapshot.counts else set()
    counts = [(len(snapshot.winners), 1)]
    counts += [(goal.count(course), goal.target) for goal in stage.goals]
    worded = zip(worded_goals(stage, words), counts, strict=True)
    goals: list[GoalProgress] = [
        {**goal, "count": count, "target": target, "met": count >= target, "earned": star in stars}
        for star, (goal, (count, target)) in enumerate(worded)
    ]
    note = "practice" if not snapshot.counts else "hinted" if snapshot.hinted else "needs_win"
    return {
        "title": snapshot.mode.title(words),
        "about": words.say(f"journey.{stage.id}.about"),
        "goals": goals,
        "note": words.say(f"journey.note.{note}"),
        "stars_at_stake": snapshot.counts and not snapshot.hinted,
        "guide": guide_of(stage, words, snapshot.id),
    }


def _worded(goal: Goal, words: Words) -> WordedGoal:
    if isinstance(goal, TriplesOf):
        kind = words.kind(goal.measure)
        text = words.say("journey.goal.triples_of", count=goal.target, kind=kind)
        return {"text": text, "picture": f"kind-{goal.measure}"}
    text = words.say(f"journey.goal.{goal.measure}", count=goal.target)
    return {"text": text, "picture": _GOAL_PICTURES[goal.measure]}
