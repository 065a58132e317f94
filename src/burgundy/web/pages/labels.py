"""How seats, bots and times are named on the pages."""

import time
from datetime import timedelta

from babel.dates import format_timedelta

from burgundy.tables.listing import ListedSeat
from burgundy.tables.snapshot import SeatInfo
from burgundy.words import LANGUAGES, Words

MINUTE_SECONDS = 60


def locale_of(words: Words) -> str:
    """The language as Babel names it."""
    return LANGUAGES[words.language].folder


def bot_label(words: Words, bot: str) -> str:
    """A level in the visitor's language, or the name under which another bot is offered."""
    return words.say("game.bot", level=words.level(bot))


def seat_label(words: Words, seat: SeatInfo | ListedSeat) -> str:
    """Who sits in a seat."""
    if seat.open:
        return words.say("pages.open_seat")
    return words.seat(seat.number, seat.name, seat.bot)


def ago(words: Words, moment: float) -> str:
    """A past time as "3 hours ago", which is true in every time zone."""
    seconds = time.time() - moment
    if seconds < MINUTE_SECONDS:
        return words.say("pages.just_now")
    return format_timedelta(
        timedelta(seconds=-seconds), threshold=1, add_direction=True, locale=locale_of(words)
    )
