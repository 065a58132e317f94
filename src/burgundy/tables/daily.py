"""The daily deal: one solo game for each date, the same on every server."""

import hashlib
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import select

from burgundy.tables.errors import Invalid
from burgundy.tables.service import TableService
from burgundy.tables.storage.schema import daily_tries

_SEED_BYTES = 8
_WESTMOST = timedelta(hours=-13)
_EASTMOST = timedelta(hours=15)


def daily_seed(day: date) -> int:
    """The first eight bytes, big-endian, of the SHA-256 of `burgundy daily YYYY-MM-DD`."""
    digest = hashlib.sha256(f"burgundy daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")


def daily_try(service: TableService, visitor: str, day: date) -> str | None:
    """The id of the table at which a visitor first tried a day's deal. It may be deleted."""
    first = select(daily_tries.c.table_id).filter_by(visitor_id=visitor, day=day.isoformat())
    with service.database.reading() as connection:
        table_id: str | None = connection.scalar(first)
    return table_id


def require_today(day: date) -> None:
    """Refuse a date that it is nowhere on Earth, give or take an hour."""
    now = datetime.now(UTC)
    if not (now + _WESTMOST).date() <= day <= (now + _EASTMOST).date():
        raise Invalid("not_today", day=day.isoformat(), today=now.date().isoformat())
