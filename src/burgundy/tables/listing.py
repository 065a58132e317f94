"""A visitor's list of tables, read from the summary columns without any replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from sqlalchemy import Subquery, delete, exists, select

from burgundy.tables.keys import is_table_id
from burgundy.tables.service import TableService
from burgundy.tables.snapshot import SeatInfo
from burgundy.tables.storage.schema import listings, seats, tables
from burgundy.tables.table import Kind

_SUMMARY = (
    "id",
    "kind",
    "over",
    "shared",
    "round",
    "to_move",
    "aaron_score",
    "difficulty",
    "daily_date",
    "updated_at",
)
_PUBLIC_OF_A_SEAT = ("number", "name", "bot", "resigned", "stand_in", "score", "rank", "won")


@dataclass(frozen=True)
class Listed:
    """One line of a visitor's list."""

    id: str
    kind: Kind
    over: bool
    shared: bool
    round: int
    to_move: int | None
    aaron_score: int | None
    difficulty: str | None
    daily_date: str | None
    updated_at: float
    seats: tuple[SeatInfo, ...]

    @property
    def my_turn(self) -> bool:
        """Whether the table waits for this visitor."""
        return any(
            seat.number == self.to_move and seat.mine and not seat.stand_in for seat in self.seats
        )


def my_tables(
    service: TableService, visitor: str, over: bool = False, limit: int = 50
) -> list[Listed]:
    """List running or finished tables: those that wait for the visitor, then the newest."""
    chosen = _finished(visitor, limit) if over else _running(visitor, limit)
    query = (
        select(*(tables.c[name] for name in _SUMMARY), seats)
        .select_from(chosen.join(tables, tables.c.id == chosen.c.table_id).join(seats))
        .order_by(tables.c.id, seats.c.number)
    )
    with service.database.reading() as connection:
        rows = connection.execute(query).all()
    found = [_listed(list(group), visitor) for _, group in groupby(rows, lambda row: row.id)]
    return sorted(found, key=lambda listed: (not listed.my_turn, -listed.updated_at))


def remove(service: TableService, table_id: str, visitor: str) -> None:
    """Take a table off a visitor's list. One that was only ever theirs is deleted."""
    if not is_table_id(table_id):
        return
    only_mine = (
        delete(tables)
        .filter_by(id=table_id, creator_id=visitor, shared=False)
        .where(~exists().where(listings.c.table_id == table_id))
        .returning(tables.c.revision)
    )
    with service.database.writing() as connection:
        connection.execute(delete(listings).filter_by(table_id=table_id, visitor_id=visitor))
        revision = connection.scalar(only_mine)
    if revision is not None:
        service.store.memory.forget(table_id)
        service.announce(table_id, revision + 1)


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


def _listed(rows: Sequence[Any], visitor: str) -> Listed:
    seated = tuple(
        SeatInfo(
            **{name: getattr(row, name) for name in _PUBLIC_OF_A_SEAT},
            open=row.bot is None and row.visitor_id is None,
            mine=row.visitor_id == visitor,
        )
        for row in rows
    )
    return Listed(**{name: getattr(rows[0], name) for name in _SUMMARY}, seats=seated)
