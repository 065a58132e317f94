"""Visitors' settings and private links, and joining two visitors into one."""

import json
import logging
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, literal, select, update

from burgundy.tables.storage import pad_games
from burgundy.tables.storage.database import Database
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

logger = logging.getLogger(__name__)


def linked_visitor(database: Database, cookie_hash: str) -> str | None:
    """The visitor whose private link a browser has followed."""
    with database.reading() as connection:
        visitor: str | None = connection.scalar(_LINKED_TO, {"cookie_hash": cookie_hash})
    return visitor


def read_settings(database: Database, visitor: str) -> dict[str, Any]:
    """A visitor's settings. Damaged ones read as none, and the next change replaces them."""
    with database.reading() as connection:
        text = connection.scalar(select(visitors.c.settings).filter_by(id=visitor))
    try:
        return {**json.loads(text or "{}")}
    except (ValueError, TypeError):
        logger.warning("A visitor's settings cannot be read")
        return {}


def locked_settings(database: Database, visitor: str) -> dict[str, Any]:
    """The same, and nobody else changes them before the caller's `writing` ends."""
    with database.writing() as connection:
        connection.execute(database.insert_if_new(visitors), {"id": visitor, "settings": "{}"})
        connection.execute(select(visitors.c.id).filter_by(id=visitor).with_for_update())
        return read_settings(database, visitor)


def write_settings(database: Database, visitor: str, text: str) -> None:
    with database.writing() as connection:
        connection.execute(update(visitors).filter_by(id=visitor).values(settings=text))


def add_link(database: Database, visitor: str, secret_hash: str) -> None:
    link = {"secret_hash": secret_hash, "visitor_id": visitor}
    with database.writing(one_statement=True) as connection:
        connection.execute(insert(private_links), link)


def delete_links(database: Database, visitor: str) -> None:
    with database.writing(one_statement=True) as connection:
        connection.execute(delete(private_links).filter_by(visitor_id=visitor))


def link_owner(database: Database, secret_hash: str) -> str | None:
    whose = select(private_links.c.visitor_id).filter_by(secret_hash=secret_hash)
    with database.reading() as connection:
        owner: str | None = connection.scalar(whose)
    return owner


def merge(database: Database, visitor: str, owner: str) -> list[tuple[str, int]]:
    """Give all but a visitor's settings to `owner`. Returns the changed tables' revisions."""
    with database.writing() as connection:
        connection.execute(delete(visitors).filter_by(id=visitor))
        _merge_lists(database, connection, visitor, owner)
        _merge_daily_tries(connection, visitor, owner)
        pad_games.hand_over(database, visitor, owner)
        changed = _merge_tables(connection, visitor, owner)
        for table in (linked_browsers, private_links):
            connection.execute(update(table).filter_by(visitor_id=visitor).values(visitor_id=owner))
        link = {"cookie_hash": visitor, "visitor_id": owner}
        connection.execute(database.insert_if_new(linked_browsers), link)
    return changed


def _merge_lists(database: Database, connection: Connection, visitor: str, owner: str) -> None:
    theirs = select(listings.c.table_id, literal(owner), listings.c.over, listings.c.listed_at)
    add = database.insert_if_new(listings)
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
