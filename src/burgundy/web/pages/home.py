"""The home page, and the list of all games."""

from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import HTMLResponse

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.tables.editions import edition_for
from burgundy.tables.listing import finished_games, my_tables
from burgundy.web.caller import CallerDep
from burgundy.web.pages.game_list import game_row
from burgundy.web.pages.phones import is_at_the_computer
from burgundy.web.pages.preferences import FIRST_DIFFICULTY, Preferences
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

FINISHED_AT_HOME = 3
PAGE_OF_GAMES = 50
MOST_GAMES_LISTED = 5000

router = new_router()


@router.get("/")
def home(request: Request, caller: CallerDep) -> HTMLResponse:
    """Ways to start a game, and the visitor's own games."""
    preferences = Preferences.of(caller)
    playing = my_tables(caller.service, caller.visitor, over=False, limit=PAGE_OF_GAMES)
    finished = finished_games(caller.service, caller.visitor, limit=FINISHED_AT_HOME)
    return render(
        request,
        "pages/home.html",
        at_the_computer=is_at_the_computer(request),
        newcomer=preferences.difficulty is None,
        difficulties=list(DIFFICULTIES),
        difficulty=preferences.difficulty or FIRST_DIFFICULTY,
        edition=edition_for(caller.service, caller.visitor),
        waiting=sum(game.my_turn and game.shared for game in playing),
        playing=[game_row(caller.words, game) for game in playing],
        more_playing=len(playing) == PAGE_OF_GAMES,
        finished=[game_row(caller.words, game) for game in finished],
    )


@router.get("/games")
def all_games(
    request: Request,
    caller: CallerDep,
    over: bool = True,
    count: Annotated[int, Query(ge=1, le=MOST_GAMES_LISTED)] = PAGE_OF_GAMES,
) -> HTMLResponse:
    """The visitor's finished games, or those in play, beyond what the home page has room for."""
    games = (finished_games if over else my_tables)(caller.service, caller.visitor, limit=count + 1)
    has_more = count < len(games) and count < MOST_GAMES_LISTED
    return render(
        request,
        "pages/games.html",
        over=over,
        games=[game_row(caller.words, game) for game in games[:count]],
        more=min(count * 2, MOST_GAMES_LISTED) if has_more else None,
    )
