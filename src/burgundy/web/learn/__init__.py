"""Learning the game: the tutorial, the rules, the player aid, the guide and our rulings."""

from burgundy.web.learn import manual, strategy, tutorial
from burgundy.web.routing import new_router

__all__ = ["router"]

router = new_router()
router.include_router(manual.router)
router.include_router(strategy.router)
router.include_router(tutorial.router)
