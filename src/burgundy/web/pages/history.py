"""The history page: wins, streaks, scores and skill, by player and category."""

from collections.abc import Sequence
from functools import partial

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.tables.history import PastGame, Summary, by_category, results_of
from burgundy.tables.players import household_of
from burgundy.tables.skill import (
    GAMES_JUDGED,
    Skill,
    even_match_by,
    points_lost_a_turn,
    recurring_habits,
    skills_in,
)
from burgundy.web.caller import CallerDep
from burgundy.web.pages.labels import ago
from burgundy.web.presenter.board import Json
from burgundy.web.presenter.review import present_even_match
from burgundy.web.rendering import render
from burgundy.web.routing import new_router
from burgundy.words import Words

GAMES_CHARTED = 30

router = new_router()


@router.get("/history")
def history(
    request: Request, caller: CallerDep, player: str | None = None, category: str = ""
) -> HTMLResponse:
    """A player's record in one category; by default the current player's, without practice."""
    household = household_of(caller.service, caller.visitor)
    shown = household.find(player) or household.named(player) or household.current
    results = results_of(caller.service, caller.visitor)
    summaries = by_category([result for result in results if result.player_id == shown.id])
    if not summaries:
        return render(request, "pages/history_empty.html", household=household, player=shown)
    category = category if category in summaries else next(iter(summaries))
    summary = summaries[category]
    latest = summary.results[-GAMES_CHARTED:]
    skills = skills_in(caller.service, caller.visitor, latest)
    return render(
        request,
        "pages/history.html",
        household=household,
        player=shown,
        category=category,
        summaries=summaries,
        summary=summary,
        latest=latest,
        skills=skills,
        skill=_skill([skill for skill in skills if skill], latest, shown.name or "", caller.words),
        charted=_charted(summary)[-GAMES_CHARTED:],
        ago=partial(ago, caller.words),
    )


def _skill(
    skills: list[Skill], games: Sequence[PastGame], player: str, words: Words
) -> Json | None:
    """None until a game has been reviewed."""
    if not skills:
        return None
    judged = skills[-GAMES_JUDGED:]
    return {
        "by_game": [round(skill.points_lost_a_turn, 2) for skill in skills],
        "lost": points_lost_a_turn(judged),
        "games": len(judged),
        "habits": [habit._asdict() for habit in recurring_habits(judged)],
        "even_match": present_even_match(even_match_by(judged, games), len(judged), player, words),
    }


def _charted(summary: Summary) -> list[dict[str, int | None]]:
    return [
        {"score": result.score, "aaron": result.aaron_score, "won": result.won, "streak": streak}
        for result, streak in zip(summary.results, summary.streaks, strict=True)
    ]
