"""Puzzles: their own page, and what their tables ask."""

from burgundy.web.puzzles import index, trying
from burgundy.web.routing import new_router

router = new_router()
router.include_router(index.router)
router.include_router(trying.router)
