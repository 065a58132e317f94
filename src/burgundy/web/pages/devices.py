"""The page that brings a visitor's games to another browser or address."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.web.rendering import render
from burgundy.web.routing import new_router

router = new_router()


@router.get("/devices")
def devices(request: Request) -> HTMLResponse:
    """Makes a private link, or follows the one after `#`, which only the page's script sees."""
    return render(request, "pages/devices.html")
