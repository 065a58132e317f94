"""The paths of links. A secret stands after "#", which browsers send to no server or log."""

from typing import TypedDict

from burgundy.tables.errors import Conflict, NotYours
from burgundy.tables.snapshot import Snapshot
from burgundy.tables.table import Table


class Address(TypedDict):
    url: str


class WayTo(Address):
    id: str


def table_path(table_id: str) -> str:
    """Where a table is played and watched."""
    return f"/tables/{table_id}"


def seat_path(table_id: str, token: str) -> str:
    """The link that brings one seat to a browser."""
    return f"{table_path(table_id)}#seat={token}"


def invite_path(table_id: str, invite: str) -> str:
    """The link that offers an open seat."""
    return f"{table_path(table_id)}#invite={invite}"


def private_path(secret: str) -> str:
    """The link that brings all of a visitor's games to a browser."""
    return f"/devices#link={secret}"


def invitation_of(seen: Snapshot) -> str:
    """Give the creator the invitation, or say why there is none."""
    if not seen.is_creator:
        raise NotYours("creator_only")
    if seen.invite is None:
        raise Conflict("table_full")
    return seen.invite


def way_to(table: Table, page: str = "") -> WayTo:
    """Where the browser goes to find a new table."""
    return {"id": table.id, "url": table_path(table.id) + page}
