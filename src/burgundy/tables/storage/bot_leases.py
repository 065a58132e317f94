"""Whose job a bot's turn is. A worker holds it for a few seconds, and then any worker may."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, select, update

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import tables

BOT_LEASE = 5.0
"""Seconds for which a bot's turn is left to the worker that last took it up."""
# A lease that ends later than this was written by a clock that has since been set back.
_FURTHEST_END = 2 * BOT_LEASE
_TURNS_AT_ONCE = 200


def lease_due_turns(database: Database, now: float, *, every: bool) -> Iterator[str]:
    """The tables whose bot's turn had fallen due, each leased to the caller as it is given."""
    due_at = tables.c.bot_due_at
    is_due: ColumnElement[bool] = due_at.is_not(None)
    if not every:
        is_due &= (due_at <= now) | (due_at > now + _FURTHEST_END)
    overdue = select(tables.c.id).where(is_due).order_by(due_at).limit(_TURNS_AT_ONCE)
    with database.reading() as connection:
        table_ids = connection.scalars(overdue).all()
    for table_id in table_ids:
        lease = update(tables).where(tables.c.id == table_id, is_due)
        with database.writing(one_statement=True) as connection:
            is_ours = connection.execute(lease.values(bot_due_at=now + BOT_LEASE)).rowcount
        if is_ours:
            yield table_id
