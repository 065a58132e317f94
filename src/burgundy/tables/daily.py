"""The daily deal: one solo game for each date, the same on every server."""

import hashlib
import time
from datetime import UTC, date, datetime, timedelta

from burgundy.game.record import marks
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.tables.errors import Invalid
from burgundy.tables.household import Player
from burgundy.tables.keys import new_table_id
from burgundy.tables.opening import Opened, host_match, unfinished_table
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries

_SEED_BYTES = 8
_WESTMOST = timedelta(hours=-13)
_EASTMOST = timedelta(hours=15)


def daily_seed(day: date) -> int:
    """The first eight bytes, big-endian, of the SHA-256 of `burgundy daily YYYY-MM-DD`."""
    digest = hashlib.sha256(f"burgundy daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")


def daily_try(service: TableService, player: Player, day: date) -> str | None:
    """The id of the table at which a player first tried a day's deal. It may be deleted."""
    return daily_tries.first_try(service.database, player, day.isoformat())


def open_daily(service: TableService, player: Player, day: date) -> Opened:
    """Begin or resume the daily deal of the player's date. Every later try is practice."""
    _require_today(day)
    setup, seat = Setup.new(1, daily_seed(day)), MatchSeat(player.name)
    table_id, date_text, now = new_table_id(), day.isoformat(), time.time()
    # One transaction, so that of two taps at once, one's table is the try for both.
    with service.database.writing():
        first_try = daily_tries.claim(service.database, player, date_text, table_id, now)
        is_first = first_try == table_id
        if not is_first and (begun := unfinished_table(service, first_try)):
            return Opened(begun)
        match = Match.deal(setup, [seat], chosen_seed=True, practice=not is_first)
        return host_match(
            service,
            player.visitor_id,
            match.marked(marks.DAILY, detail=date_text),
            "daily" if is_first else "practice",
            players=[player.id],
            id=table_id,
            daily_date=date_text,
            created_at=now,
        )


def _require_today(day: date) -> None:
    """Refuse a date that it is nowhere on Earth, give or take an hour."""
    now = datetime.now(UTC)
    if not (now + _WESTMOST).date() <= day <= (now + _EASTMOST).date():
        raise Invalid("not_today", day=day.isoformat(), today=now.date().isoformat())
