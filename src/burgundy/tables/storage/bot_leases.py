"""Whose job a bot's turn is. A worker holds it for a few seconds, and then any worker may."""

import time
from collections.abc import Iterator

from sqlalchemy import ColumnElement, select, update

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import tables

BOT_LEASE = 5.0
"""Seconds for which a bot's turn is left to the worker that last took it up."""
# A lease that ends later than this was written by a clock that has since been set back.
_FURTHEST_END = 2 * BOT_LEASE
_TURNS_AT_ONCE = 200


def lease_end() -> float:
    """When a turn that is taken up now falls due."""
    return time.time() + BOT_LEASE


def lease_due_turns(database: Database, *, every: bool) -> Iterator[str]:
    """The tables whose bot's turn had fallen due, each leased to the caller as it is given."""
    due_at, now = tables.c.bot_due_at, time.time()
    is_due: ColumnElement[bool] = due_at.is_not(None)
    if not every:
        is_due &= (due_at <= now) | (due_at > now + _FURTHEST_END)
    overdue = select(tables.c.id).where(is_due).order_by(due_at).limit(_TURNS_AT_ONCE)
    with database.reading() as connection:
        table_ids = connection.scalars(overdue).all()
    for table_id in table_ids:
        lease = update(tables).where(tables.c.id == table_id, is_due)
        with database.writing(one_statement=True) as connection:
            is_ours = connection.execute(lease.values(bot_due_at=lease_end())).rowcount
        if is_ours:
            yield table_id
