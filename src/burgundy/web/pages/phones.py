"""Let phones join: on the computer's own page, and only there."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from burgundy.tables.errors import NotYours, Unavailable
from burgundy.web.caller import CallerDep
from burgundy.web.qr import LinkCard, link_card
from burgundy.web.rendering import render
from burgundy.web.routing import new_router
from burgundy.web.site import Site, host_name, is_local

router = new_router()


def is_at_the_computer(request: Request) -> bool:
    """Whether the page is open on the machine that serves it, with no proxy between."""
    site: Site = request.app.state.site
    comes_from_here = request.client is not None and is_local(request.client.host)
    names_here = is_local(host_name(request.headers["host"]))
    return site.has_server and not site.public_url and comes_from_here and names_here


@router.get("/phones")
async def page(request: Request) -> HTMLResponse:
    """Says what the button does. Looking opens nothing."""
    _require_the_computer(request)
    return render(request, "pages/phones.html")


@router.post("/web/phones")
async def let_phones_join(request: Request, caller: CallerDep) -> LinkCard:
    """Open to the home network, and give the home page's address there."""
    _require_the_computer(request)
    site: Site = request.app.state.site
    if site.let_phones_join:
        site.let_phones_join()
    if not caller.reachable:
        raise Unavailable("start_with_share")
    return link_card(caller.link("/"))


def _require_the_computer(request: Request) -> None:
    if not is_at_the_computer(request):
        raise NotYours("computer_only")
