"""What pages call for a visitor's private link. Not a public interface."""

from http import HTTPStatus
from typing import Annotated

from fastapi import Body
from pydantic import StringConstraints

from burgundy.tables.people import visitors
from burgundy.web.api.links import private_path
from burgundy.web.caller import CallerDep
from burgundy.web.qr import LinkCard, link_card
from burgundy.web.routing import new_router

_LONGEST_LINK = 400
_Link = Annotated[str, StringConstraints(min_length=1, max_length=_LONGEST_LINK)]

router = new_router("/web")


@router.post("/private-link")
def private_link(caller: CallerDep) -> LinkCard:
    """Make a private link."""
    caller.count_new_table()
    url = caller.link(private_path(visitors.private_link(caller.service, caller.visitor)))
    return link_card(url)


@router.post("/private-link/follow", status_code=HTTPStatus.NO_CONTENT)
def follow(secret: Annotated[str, Body(embed=True)], caller: CallerDep) -> None:
    """Join this browser to the link's."""
    visitors.follow_link(caller.service, caller.visitor, secret)


@router.post("/private-link/revoke", status_code=HTTPStatus.NO_CONTENT)
def revoke(caller: CallerDep) -> None:
    """Void all of my private links."""
    visitors.revoke_links(caller.service, caller.visitor)


@router.post("/qr")
def qr_code(text: Annotated[_Link, Body(embed=True)], caller: CallerDep) -> LinkCard:
    """Draw a link."""
    caller.count_new_table()  # Drawing one costs about as much.
    return link_card(text)
