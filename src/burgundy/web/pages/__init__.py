"""The ordinary pages around the card table."""

from fastapi import APIRouter

from burgundy.web.rendering import error_page

__all__ = ["error_page", "router"]

router = APIRouter()
