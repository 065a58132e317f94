"""Learning the game: the tutorial, the rules, the player aid and our rulings."""

from burgundy.web.learn import manual, tutorial
from burgundy.web.routing import new_router

__all__ = ["router"]

router = new_router()
router.include_router(manual.router)
router.include_router(tutorial.router)
