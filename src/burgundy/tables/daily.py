"""The daily deal: one solo game for each date, the same on every server."""

import hashlib
import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from burgundy.game.record import marks
from burgundy.game.setup import Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.tables.deals import deal_in_play
from burgundy.tables.errors import Invalid
from burgundy.tables.household import Player
from burgundy.tables.keys import new_table_id
from burgundy.tables.opening import Opened, host_match, unfinished_table
from burgundy.tables.practice import host_practice
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries

_SEED_BYTES = 8
_WESTMOST = timedelta(hours=-13)
_EASTMOST = timedelta(hours=15)


def daily_seed(day: date) -> int:
    """The first eight bytes, big-endian, of the SHA-256 of `burgundy daily YYYY-MM-DD`."""
    digest = hashlib.sha256(f"burgundy daily {day.isoformat()}".encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")


def daily_setup(day: date) -> Setup:
    return Setup.new(1, daily_seed(day))


def day_of(setup: Setup, claimed: str | None = None) -> date | None:
    """The day whose cards these are: one that it is somewhere now, or the claimed one."""
    first, last = _days_on_earth()
    days = [first + timedelta(days=later) for later in range((last - first).days + 1)]
    with suppress(ValueError):
        days.append(date.fromisoformat(claimed or ""))
    return next((day for day in days if daily_seed(day) == setup.seed), None)


def daily_try(service: TableService, player: Player, day: date) -> str | None:
    """The id of the table at which a player first tried a day's deal. It may be deleted."""
    return daily_tries.first_try(service.database, player, day.isoformat())


def open_daily(
    service: TableService, player: Player, day: date, errand: str | None = None
) -> Opened:
    """Begin or resume the daily deal of the player's date. Every later try is practice."""
    _require_today(day)
    setup, seat = daily_setup(day), MatchSeat(player.name)
    table_id, date_text, now = new_table_id(), day.isoformat(), time.time()
    # One transaction, so that of two taps at once, one's table is the try for both.
    with service.database.writing():
        first_try = daily_tries.claim(service.database, player, date_text, table_id, now)
        is_first = first_try == table_id
        if not is_first and (begun := unfinished_table(service, first_try)):
            return Opened(begun)
        match = Match.deal(setup, [seat], chosen_seed=True, practice=not is_first)
        match = match.marked(marks.DAILY, detail=date_text)
        if not is_first:
            return host_practice(service, player, match, daily_date=date_text)
        return host_match(
            service,
            player.visitor_id,
            match,
            "daily",
            players=[player.id],
            id=table_id,
            daily_date=date_text,
            created_at=now,
            errand=errand,
        )


def practise_daily(
    service: TableService, player: Player, day: date, match: Match, errand: str | None = None
) -> Opened:
    """Begin or resume practice on a day's cards. Whoever has seen them has had their try."""
    require_begun(day)
    date_text = day.isoformat()
    details = {"errand": errand} if errand else {}
    # Other options or more seats make another game of the same cards.
    if match.setup == replace(daily_setup(day), rules=match.setup.rules):
        match = match.marked(marks.DAILY, detail=date_text)
        details["daily_date"] = date_text
    with service.database.writing():
        if begun := deal_in_play(service, player, match.setup):
            return Opened(begun)
        opened = host_practice(service, player, match, **details)
        daily_tries.claim(service.database, player, date_text, opened.table.id, time.time())
    return opened


def require_begun(day: date) -> None:
    """Refuse a date that it has not yet been anywhere."""
    if day > _days_on_earth()[1]:
        raise Invalid("deal_to_come", day=day.isoformat())


def _require_today(day: date) -> None:
    first, last = _days_on_earth()
    if not first <= day <= last:
        today = datetime.now(UTC).date()
        raise Invalid("not_today", day=day.isoformat(), today=today.isoformat())


def _days_on_earth() -> tuple[date, date]:
    """The earliest and the latest date that it is anywhere, give or take an hour."""
    now = datetime.now(UTC)
    return (now + _WESTMOST).date(), (now + _EASTMOST).date()
