"""Leaving a seat to a bot, for good or for a while."""

from collections.abc import Collection, Iterable

from burgundy.game.record import marks
from burgundy.game.record.marks import Mark
from burgundy.match.match import STAND_IN, Match


def resigned(match: Match, seats: Collection[int]) -> Match:
    """After these seats give up. Bots play them on if the match goes on."""
    for seat in seats:
        match = match.reseated(seat, resigned=True).marked(marks.RESIGNED, seat)
    if not match.given_up:
        for seat in seats:
            match = with_stand_in(match, seat, match.seats[seat].stand_in or STAND_IN)
    return match


def with_stand_in(match: Match, seat: int, bot: str) -> Match:
    """With a bot playing a person's seat."""
    # A mark's detail is one plain word, which the name of someone's own bot need not be.
    detail = bot if bot.isascii() and bot.replace("-", "").isalnum() else None
    return match.reseated(seat, stand_in=bot).marked(marks.BOT_TOOK_OVER, seat, detail)


def taken_back(match: Match, seat: int) -> Match:
    """With a person playing their seat again."""
    return match.reseated(seat, stand_in=None).marked(marks.SEAT_TAKEN_BACK, seat)


def bot_has_played(all_marks: Iterable[Mark], seat: int) -> bool:
    """A bot takes over only a seat that is to move, so it has played unless it left at once."""
    moments: dict[str, list[int | None]] = {marks.BOT_TOOK_OVER: [], marks.SEAT_TAKEN_BACK: []}
    for mark in all_marks:
        if mark.seat == seat and mark.kind in moments:
            moments[mark.kind].append(mark.move)
    return moments[marks.BOT_TOOK_OVER] != moments[marks.SEAT_TAKEN_BACK]
