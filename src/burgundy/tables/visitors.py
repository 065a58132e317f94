"""Visitors: their settings, and the private link that joins two browsers into one."""

import json
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, literal, select, update

from burgundy.tables.errors import Invalid, NotFound
from burgundy.tables.keys import hashed, new_secret
from burgundy.tables.service import TableService
from burgundy.tables.storage.schema import (
    daily_tries,
    linked_browsers,
    listings,
    private_links,
    seats,
    tables,
    visitors,
)

_LINKED_TO = select(linked_browsers.c.visitor_id).filter_by(cookie_hash=bindparam("cookie_hash"))


def first_id(cookie: str) -> str:
    """Give the id that a browser has until it follows a private link."""
    return hashed(cookie)


def identify(service: TableService, cookie: str) -> str:
    """Give the id of the visitor whose browser holds this secret. Nothing is stored."""
    cookie_hash = first_id(cookie)
    with service.database.reading() as connection:
        return connection.scalar(_LINKED_TO, {"cookie_hash": cookie_hash}) or cookie_hash


def settings(service: TableService, visitor: str) -> dict[str, Any]:
    """Give all that was remembered for a visitor."""
    with service.database.reading() as connection:
        return _read_settings(connection, visitor)


def remember(service: TableService, visitor: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Merge changes into a visitor's settings, where None removes a key, and give them all."""
    with service.database.writing() as connection:
        merged = {**_locked_settings(service, connection, visitor), **changes}
        kept = {key: value for key, value in merged.items() if value is not None}
        _write_settings(connection, visitor, _checked(kept, service.limits.settings_size))
    return kept


def private_link(service: TableService, visitor: str) -> str:
    """Make a secret that brings this visitor's games to any browser, until it is revoked."""
    secret = new_secret()
    with service.database.writing(one_statement=True) as connection:
        link = {"secret_hash": hashed(secret), "visitor_id": visitor}
        connection.execute(insert(private_links), link)
    return secret


def revoke_links(service: TableService, visitor: str) -> None:
    """Void a visitor's private links. Browsers that already followed one stay joined."""
    with service.database.writing(one_statement=True) as connection:
        connection.execute(delete(private_links).filter_by(visitor_id=visitor))


def follow_link(service: TableService, visitor: str, secret: str) -> str:
    """Join a visitor to a private link's owner, with the games of both. Give the owner's id."""
    whose = select(private_links.c.visitor_id).filter_by(secret_hash=hashed(secret))
    with service.database.writing() as connection:
        owner: str | None = connection.scalar(whose)
        if owner is None:
            raise NotFound("wrong_private_link")
        if owner == visitor:
            return owner
        _merge_settings(service, connection, visitor, owner)
        _merge_lists(service, connection, visitor, owner)
        _merge_daily_tries(connection, visitor, owner)
        changed = _merge_tables(connection, visitor, owner)
        for table in (linked_browsers, private_links):
            connection.execute(update(table).filter_by(visitor_id=visitor).values(visitor_id=owner))
        link = {"cookie_hash": visitor, "visitor_id": owner}
        connection.execute(service.database.insert_if_new(linked_browsers), link)
    for table_id, revision in changed:
        service.announce(table_id, revision)
    return owner


def _checked(kept: Mapping[str, Any], limit: int) -> str:
    try:
        text = json.dumps(kept, allow_nan=False)
        json.dumps(kept, ensure_ascii=False).encode()  # Half a character would break every page.
    except ValueError:
        raise Invalid("settings_malformed") from None
    if len(text) > limit:
        raise Invalid("settings_too_large", limit=limit)
    return text


def _read_settings(connection: Connection, visitor: str) -> dict[str, Any]:
    text = connection.scalar(select(visitors.c.settings).filter_by(id=visitor))
    return dict(json.loads(text or "{}"))


def _locked_settings(service: TableService, connection: Connection, visitor: str) -> dict[str, Any]:
    connection.execute(service.database.insert_if_new(visitors), {"id": visitor, "settings": "{}"})
    connection.execute(select(visitors.c.id).filter_by(id=visitor).with_for_update())
    return _read_settings(connection, visitor)


def _write_settings(connection: Connection, visitor: str, text: str) -> None:
    connection.execute(update(visitors).filter_by(id=visitor).values(settings=text))


def _merge_settings(
    service: TableService, connection: Connection, visitor: str, owner: str
) -> None:
    # Locking both, in one order, makes two merges of the same pair take turns.
    found = {each: _locked_settings(service, connection, each) for each in sorted((visitor, owner))}
    if connection.scalar(_LINKED_TO, {"cookie_hash": owner}):
        raise NotFound("wrong_private_link")
    merged = json.dumps({**found[visitor], **found[owner]})
    if len(merged) <= service.limits.settings_size:
        _write_settings(connection, owner, merged)
    connection.execute(delete(visitors).filter_by(id=visitor))


def _merge_lists(service: TableService, connection: Connection, visitor: str, owner: str) -> None:
    theirs = select(listings.c.table_id, literal(owner), listings.c.over, listings.c.listed_at)
    add = service.database.insert_if_new(listings)
    connection.execute(add.from_select(list(listings.c), theirs.filter_by(visitor_id=visitor)))
    connection.execute(delete(listings).filter_by(visitor_id=visitor))


def _merge_daily_tries(connection: Connection, visitor: str, owner: str) -> None:
    """Where both tried a day's deal, the earlier try is the one that counts."""
    of_both = daily_tries.c.visitor_id.in_((visitor, owner))
    latest_first = select(daily_tries).where(of_both).order_by(daily_tries.c.created_at.desc())
    first_tries = {row["day"]: row for row in connection.execute(latest_first).mappings()}
    connection.execute(delete(daily_tries).where(of_both))
    if rows := [{**row, "visitor_id": owner} for row in first_tries.values()]:
        connection.execute(insert(daily_tries), rows)


def _merge_tables(connection: Connection, visitor: str, owner: str) -> list[tuple[str, int]]:
    seated = select(seats.c.table_id).filter_by(visitor_id=visitor)
    created = select(tables.c.id).filter_by(creator_id=visitor)
    # A new revision makes every worker read these tables again.
    revise = update(tables).where(tables.c.id.in_(seated.union(created)))
    revised = revise.values(revision=tables.c.revision + 1).returning(
        tables.c.id, tables.c.revision
    )
    changed = [(row.id, row.revision) for row in connection.execute(revised)]
    connection.execute(update(tables).filter_by(creator_id=visitor).values(creator_id=owner))
    connection.execute(update(seats).filter_by(visitor_id=visitor).values(visitor_id=owner))
    return changed
