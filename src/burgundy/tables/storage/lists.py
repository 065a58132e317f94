"""Visitors' lists, from the summary columns. The rows are as stored, so check them."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, Subquery, delete, exists, select, update

from burgundy.tables.storage.database import Database
from burgundy.tables.storage.schema import listings, seats, tables

_SUMMARY = (
    "id",
    "kind",
    "over",
    "shared",
    "round",
    "to_move",
    "aaron_score",
    "difficulty",
    "edition",
    "daily_date",
    "updated_at",
)


def listed_rows(database: Database, visitor: str, over: bool, limit: int) -> Sequence[RowMapping]:
    """A row for each seat of the visitor's running or finished tables, table by table."""
    chosen = _finished(visitor, limit) if over else _running(visitor, limit)
    query = (
        select(*(tables.c[name] for name in _SUMMARY), seats)
        .select_from(chosen.join(tables, tables.c.id == chosen.c.table_id).outerjoin(seats))
        .order_by(tables.c.id, seats.c.number)
    )
    with database.reading() as connection:
        return connection.execute(query).mappings().all()


def listed_ids(database: Database, visitor: str) -> Sequence[str]:
    """All of a visitor's tables, oldest first."""
    listed = select(tables.c.id).join(listings).where(listings.c.visitor_id == visitor)
    with database.reading() as connection:
        return connection.scalars(listed.order_by(tables.c.created_at)).all()


def listed_twins(database: Database, visitor: str, seed: str, created_at: float) -> Sequence[str]:
    """The visitor's tables that were dealt from this seed at this moment."""
    is_listed = exists().where(listings.c.table_id == tables.c.id, listings.c.visitor_id == visitor)
    twins = select(tables.c.id).filter_by(seed=seed, created_at=created_at).where(is_listed)
    with database.reading() as connection:
        return connection.scalars(twins).all()


def has_a_seat(database: Database, visitor: str, player_id: str) -> bool:
    """Whether one of a visitor's players sits at any table."""
    seated = exists().where(seats.c.visitor_id == visitor, seats.c.player_id == player_id)
    with database.reading() as connection:
        return bool(connection.scalar(select(seated)))


def unlist(database: Database, table_id: str, visitor: str) -> int | None:
    """Take a table off a list, unread, since it may be damaged. Gives its next revision.

    One that was only ever the visitor's is deleted.
    """
    listing = delete(listings).filter_by(table_id=table_id, visitor_id=visitor)
    revise = update(tables).filter_by(id=table_id).values(revision=tables.c.revision + 1)
    only_mine = (
        delete(tables)
        .filter_by(id=table_id, creator_id=visitor, shared=False)
        .where(~exists().where(listings.c.table_id == table_id))
    )
    with database.writing() as connection:
        if not connection.execute(listing).rowcount:
            return None
        revision: int | None = connection.scalar(revise.returning(tables.c.revision))
        connection.execute(only_mine)
    return revision


def _finished(visitor: str, limit: int) -> Subquery:
    listed = select(listings.c.table_id).filter_by(visitor_id=visitor, over=True)
    return listed.order_by(listings.c.listed_at.desc()).limit(limit).subquery()


def _running(visitor: str, limit: int) -> Subquery:
    waits_for_me = exists().where(
        seats.c.table_id == tables.c.id,
        seats.c.number == tables.c.to_move,
        seats.c.visitor_id.is_not_distinct_from(visitor),
        seats.c.stand_in.is_(None),
    )
    listed = select(listings.c.table_id).filter_by(visitor_id=visitor, over=False).join(tables)
    return listed.order_by(waits_for_me.desc(), tables.c.updated_at.desc()).limit(limit).subquery()
