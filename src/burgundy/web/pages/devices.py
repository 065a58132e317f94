"""The page that brings a visitor's games to another browser or address."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from burgundy.web.rendering import render

router = APIRouter()


@router.get("/devices")
def devices(request: Request) -> HTMLResponse:
    """Makes a private link, or follows the one after `#`, which only the page's script sees."""
    return render(request, "pages/devices.html")
