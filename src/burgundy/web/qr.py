"""QR codes for links."""

from typing import TypedDict

import segno

from burgundy.web.site import host_name, is_local


class LinkCard(TypedDict):
    url: str
    svg: str | None
    """Its code, unless only this machine could open it."""


def _qr_svg(text: str) -> str:
    """Draw black on white, which every camera reads in either theme, at the size of its box."""
    code = segno.make(text, error="m", micro=False)
    return code.svg_inline(dark="#000", light="#fff", omitsize=True, svgclass="qr", lineclass=None)


def link_card(url: str) -> LinkCard:
    """A link for another device."""
    host = url.partition("://")[2].partition("/")[0]
    return {"url": url, "svg": None if is_local(host_name(host)) else _qr_svg(url)}
