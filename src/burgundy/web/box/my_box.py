"""My box: the visitor's own edition, from counters or from a file."""

from collections.abc import Sequence
from typing import TypedDict

from fastapi import Request
from fastapi.responses import HTMLResponse, Response

from burgundy.engine.cards import GOOD_VALUES
from burgundy.engine.state import MAX_CARDS
from burgundy.game.edition.bounds import MAX_BONUS_AMOUNT, MAX_NAME_LENGTH, MAX_TRIPLE_POINTS
from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import MAX_EDITION_BYTES
from burgundy.game.names import BONUS_TERMS
from burgundy.tables.people.visitors import choose_edition, edition_for, own_edition
from burgundy.web.box.box_form import MOST_MIXED, BoxForm
from burgundy.web.caller import Caller, CallerDep, RawBody
from burgundy.web.rendering import render
from burgundy.web.routing import new_router

_MOST = {
    "triple": MAX_TRIPLE_POINTS,
    "bonus": MAX_BONUS_AMOUNT,
    "mix": MOST_MIXED,
    "cards": MAX_CARDS,
    "good": GOOD_VALUES - 1,
    "name": MAX_NAME_LENGTH,
}

router = new_router()


class EditionInUse(TypedDict):
    label: str
    is_own: bool
    is_shipped: bool


class BoxPlan(TypedDict):
    in_use: BoxForm
    has_own: bool
    standard: BoxForm
    terms: Sequence[str]
    most: dict[str, int]


@router.get("/box")
def my_box(request: Request, caller: CallerDep) -> HTMLResponse:
    """The numbers in use as counters, beside the standard ones."""
    own = own_edition(caller.service, caller.visitor)
    edition = own or caller.service.edition
    in_use = BoxForm.of(edition)
    if edition.name == Edition.standard().name:
        in_use.name = caller.words.say("box.title")
    plan: BoxPlan = {
        "in_use": in_use,
        "has_own": own is not None,
        "standard": BoxForm.of(Edition.standard()),
        "terms": BONUS_TERMS,
        "most": _MOST,
    }
    return render(
        request,
        "pages/my_box.html",
        plan=plan,
        edition=edition,
        most_bytes=MAX_EDITION_BYTES,
    )


@router.post("/web/box")
def save_box(form: BoxForm, caller: CallerDep) -> EditionInUse:
    """Use the counters' numbers for the visitor's new games."""
    return _choose(caller, form.edition())


@router.post("/web/edition")
def choose_file(content: RawBody, caller: CallerDep) -> EditionInUse:
    """Check an edition file, and use it for the visitor's new games."""
    return _choose(caller, Edition.from_toml(content))


@router.post("/web/edition/forget")
def forget_edition(caller: CallerDep) -> EditionInUse:
    """Go back to the server's own edition."""
    return _choose(caller, None)


@router.get("/edition.toml")
def standard_file() -> Response:
    """The standard edition as a file to correct."""
    return _as_file(Edition.standard(), "edition.toml")


@router.get("/my-box.toml")
def own_file(caller: CallerDep) -> Response:
    """The edition in use as a file."""
    return _as_file(edition_for(caller.service, caller.visitor), "my-box.toml")


def edition_in_use(caller: Caller) -> EditionInUse:
    own = own_edition(caller.service, caller.visitor)
    edition = own or caller.service.edition
    label = caller.words.edition(edition)
    return {"label": label, "is_own": own is not None, "is_shipped": edition.is_shipped}


def _choose(caller: Caller, edition: Edition | None) -> EditionInUse:
    choose_edition(caller.service, caller.visitor, edition)
    return edition_in_use(caller)


def _as_file(edition: Edition, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(edition.to_toml(), media_type="text/plain", headers=headers)
