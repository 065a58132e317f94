"""The history page: wins, streaks and scores, by player name and category."""

from functools import partial

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.tables.history import Summary, by_category, results_of
from burgundy.web.caller import CallerDep
from burgundy.web.pages.labels import ago
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

GAMES_CHARTED = 30

router = new_router()


@router.get("/history")
def history(
    request: Request, caller: CallerDep, player: str | None = None, category: str = ""
) -> HTMLResponse:
    """One player's record in one category; by default the latest player's, without practice."""
    results = results_of(caller.service, caller.visitor)
    if not results:
        return render(request, "pages/history_empty.html")
    names = list(dict.fromkeys(result.name for result in reversed(results)))
    player = player if player in names else names[0]
    summaries = by_category([result for result in results if result.name == player])
    category = category if category in summaries else next(iter(summaries))
    summary = summaries[category]
    return render(
        request,
        "pages/history.html",
        names=names,
        player=player,
        category=category,
        summaries=summaries,
        summary=summary,
        latest=summary.results[-GAMES_CHARTED:],
        charted=_charted(summary)[-GAMES_CHARTED:],
        ago=partial(ago, caller.words),
    )


def _charted(summary: Summary) -> list[dict[str, int | None]]:
    return [
        {"score": result.score, "aaron": result.aaron_score, "won": result.won, "streak": streak}
        for result, streak in zip(summary.results, summary.streaks, strict=True)
    ]
