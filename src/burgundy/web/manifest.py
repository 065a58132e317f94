"""What a phone needs to put the game on its home screen."""

from collections.abc import Callable

from fastapi import Request
from fastapi.responses import JSONResponse

from burgundy.web.rendering import ROOT, static, words_for
from burgundy.web.routing import new_router
from burgundy.words import Words

ICON_SIZES = (192, 512)
BANNER_COLOUR = "#64182b"
PARCHMENT_COLOUR = "#f3e8d0"

router = new_router()


def manifest(words: Words, home: str, address_of: Callable[[str], str]) -> dict[str, object]:
    """The manifest of a site whose home page is `home`. That address is the app's identity too."""
    icons = [
        {
            "src": address_of(f"art/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    return {
        "name": words.say("base.name"),
        "short_name": words.say("base.short_name"),
        "description": words.say("base.description"),
        "lang": words.html_lang,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": BANNER_COLOUR,
        "background_color": PARCHMENT_COLOUR,
        "icons": icons,
    }


@router.get("/manifest.webmanifest")
async def server_manifest(request: Request) -> JSONResponse:
    description = manifest(words_for(request), f"{ROOT.get()}/", static)
    return JSONResponse(description, media_type="application/manifest+json")
