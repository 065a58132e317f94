"""The ordinary pages around the card table."""

from burgundy.web.pages import (
    calendar,
    challenge,
    daily,
    devices,
    games_file,
    history,
    home,
    importing,
    journey,
    lobby,
    my_box,
    new_game,
    pad,
    phones,
    players,
    posters,
    replay,
    review,
)
from burgundy.web.rendering import error_page
from burgundy.web.routing import new_router

__all__ = ["error_page", "router"]

router = new_router()
for module in (
    home,
    players,
    new_game,
    phones,
    daily,
    calendar,
    challenge,
    posters,
    journey,
    lobby,
    devices,
    games_file,
    history,
    importing,
    replay,
    review,
    pad,
    my_box,
):
    router.include_router(module.router)
