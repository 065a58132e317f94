"""Visitors: their settings, and the private link that joins two browsers into one."""

import json
from collections.abc import Mapping
from typing import Any

from burgundy.tables.errors import Invalid, NotFound
from burgundy.tables.keys import hashed, new_secret
from burgundy.tables.service import TableService
from burgundy.tables.storage import visitors as stored


def identify(service: TableService, cookie: str) -> str:
    """Give a browser's visitor: the hash of its cookie, until it follows a private link."""
    cookie_hash = hashed(cookie)
    return stored.linked_visitor(service.database, cookie_hash) or cookie_hash


def settings(service: TableService, visitor: str) -> dict[str, Any]:
    """Give all that was remembered for a visitor."""
    return stored.read_settings(service.database, visitor)


def remember(service: TableService, visitor: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Merge changes into a visitor's settings, where None removes a key, and give them all."""
    database = service.database
    with database.writing():
        merged = {**stored.locked_settings(database, visitor), **changes}
        kept = {key: value for key, value in merged.items() if value is not None}
        stored.write_settings(database, visitor, _checked(kept, service.limits.settings_size))
    return kept


def private_link(service: TableService, visitor: str) -> str:
    """Make a secret that brings this visitor's games to any browser, until it is revoked."""
    secret = new_secret()
    stored.add_link(service.database, visitor, hashed(secret))
    return secret


def revoke_links(service: TableService, visitor: str) -> None:
    """Void a visitor's private links. Browsers that already followed one stay joined."""
    stored.delete_links(service.database, visitor)


def follow_link(service: TableService, visitor: str, secret: str) -> str:
    """Join a visitor to a private link's owner, with the games of both. Give the owner's id."""
    database = service.database
    with database.writing():
        owner = stored.link_owner(database, hashed(secret))
        if owner is None:
            raise NotFound("wrong_private_link")
        if owner == visitor:
            return owner
        # Locking both, in one order, makes two merges of the same pair take turns.
        found = {each: stored.locked_settings(database, each) for each in sorted((visitor, owner))}
        if stored.linked_visitor(database, owner):
            raise NotFound("wrong_private_link")
        merged = json.dumps({**found[visitor], **found[owner]})
        if len(merged) <= service.limits.settings_size:
            stored.write_settings(database, owner, merged)
        changed = stored.merge(database, visitor, owner)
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
