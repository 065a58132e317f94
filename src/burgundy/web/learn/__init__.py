"""Learning the game: the tutorial, the rules, the player aid and our rulings."""

from fastapi import APIRouter

from burgundy.web.learn import manual, tutorial

__all__ = ["router"]

router = APIRouter()
router.include_router(manual.router)
router.include_router(tutorial.router)
