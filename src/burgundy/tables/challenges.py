"""Make a challenge of a finished table, and open a table for one."""

from dataclasses import replace
from datetime import date
from functools import partial

from burgundy.match.challenge import Challenge
from burgundy.match.journey.stages import stage_of
from burgundy.match.match import Match, MatchSeat
from burgundy.tables.daily import daily_setup, day_of, open_daily, practise_daily, require_begun
from burgundy.tables.deals import deal_in_play, knows_deal
from burgundy.tables.household import Player
from burgundy.tables.opening import host_match, offered_bot, require_bot
from burgundy.tables.service import TableService
from burgundy.tables.storage.players import lock_visitor
from burgundy.tables.table import Kind, Table, Who


def challenge_from(table: Table, seat: int) -> Challenge | None:
    """The tutorial's first moves were not the player's, and anyone can write a record."""
    is_earned = table.kind not in ("tutorial", "imported")
    return Challenge.of(table.match, seat, table.daily_date) if is_earned else None


def take_challenge(
    service: TableService, player: Player, challenge: Challenge, today: date
) -> Table:
    """Begin or resume it. A deal that the player knows, or a past day's, is practice."""
    setup, errand = challenge.setup, challenge.to_beat.errand
    day = day_of(setup, challenge.daily_date)
    seats = _seats(service, player, challenge)
    with service.database.writing():
        lock_visitor(service.database, player.visitor_id)  # So that two taps open one table.
        if begun := deal_in_play(service, player, setup):
            return service.store.change(begun.id, partial(_challenged, challenge, player))
        is_known = knows_deal(service, player, setup)
        if day and day >= today and setup == daily_setup(day) and not is_known:
            require_begun(day)
            return open_daily(service, player, day, errand).table
        match = Match.deal(setup, seats, chosen_seed=True, practice=is_known or day is not None)
        if day:
            return practise_daily(service, player, day, match, errand).table
        kind: Kind = "practice" if is_known else "game"
        return host_match(
            service, player.visitor_id, match, kind, players=[player.id], errand=errand
        ).table


def _challenged(challenge: Challenge, player: Player, table: Table) -> Table:
    """A game already begun gets the score to beat, if it is the same game from the same seat."""
    seats = table.seats_of(Who(player.visitor_id))
    is_alike = table.match.setup == challenge.setup and seats == (challenge.seat,)
    # A stage's stars hang on its errand, and other people at a table have no part in this one.
    is_free = not (stage_of(table.errand) or table.shared)
    return replace(table, errand=challenge.to_beat.errand) if is_alike and is_free else table


def _seats(service: TableService, player: Player, challenge: Challenge) -> list[MatchSeat]:
    """The player takes the challenger's seat, and bots all others."""
    seats = [MatchSeat(bot=offered_bot(service, bot)) for bot in challenge.bots]
    seats[challenge.seat] = MatchSeat(player.name)
    for seat in seats:
        if seat.bot:
            require_bot(service, seat.bot)
    return seats
