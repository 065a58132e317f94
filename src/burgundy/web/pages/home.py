"""The home page, and the list of all games."""

from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import HTMLResponse

from burgundy.tables.editions import edition_for
from burgundy.tables.listing import finished_games, my_tables
from burgundy.tables.players import household_of
from burgundy.web.caller import CallerDep
from burgundy.web.pages.game_list import game_row
from burgundy.web.pages.next_thing import (
    game_to_go_on,
    has_played,
    is_tutorial,
    latest_days_tried,
    next_step,
)
from burgundy.web.pages.phones import is_at_the_computer
from burgundy.web.pages.preferences import FIRST_DIFFICULTY, Preferences
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

PAGE_OF_GAMES = 50
MOST_GAMES_LISTED = 5000

router = new_router()


@router.get("/")
def home(request: Request, caller: CallerDep) -> HTMLResponse:
    """The current player's next thing, modest ways to all else, and the other games in play."""
    service, words = caller.service, caller.words
    household, preferences = household_of(service, caller.visitor), Preferences.of(caller)
    playing = my_tables(service, caller.visitor, over=False, limit=PAGE_OF_GAMES)
    latest = [*playing, *finished_games(service, caller.visitor, limit=1)]
    last_played_at = max((game.updated_at for game in latest), default=0)
    first = game_to_go_on(playing, household.current, last_played_at)
    others = [game for game in playing if game is not first]
    is_newcomer = not (first or preferences.difficulty) and all(map(is_tutorial, latest))
    return render(
        request,
        "pages/home.html",
        household=household,
        at_the_computer=is_at_the_computer(request),
        newcomer=is_newcomer,
        has_played=has_played(service, household.current),
        difficulty=preferences.difficulty or FIRST_DIFFICULTY,
        edition=edition_for(service, caller.visitor),
        waiting=sum(game.my_turn and game.shared for game in playing),
        game_to_go_on=game_row(words, first, household) if first else None,
        days_tried=latest_days_tried(service, household.current),
        step=None if first or is_newcomer else next_step(service, household.current, words),
        playing=[game_row(words, game, household) for game in others],
        more_playing=len(playing) == PAGE_OF_GAMES,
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
    household = household_of(caller.service, caller.visitor)
    has_more = count < len(games) and count < MOST_GAMES_LISTED
    return render(
        request,
        "pages/games.html",
        over=over,
        games=[game_row(caller.words, game, household) for game in games[:count]],
        more=min(count * 2, MOST_GAMES_LISTED) if has_more else None,
    )
