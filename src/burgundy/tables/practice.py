"""Tables that are not newly dealt: imported ones, and practice on a deal or from a position."""

from burgundy.game.game import Game, View
from burgundy.game.record import marks
from burgundy.game.record.reader import parse_record
from burgundy.game.record.writer import write_record
from burgundy.game.setup import FromPosition
from burgundy.match.again import kept_playing, practice_from
from burgundy.match.match import STAND_IN, Match, MatchSeat
from burgundy.tables.errors import Invalid
from burgundy.tables.opening import Opened, checked_name, host_match, offered_bot, require_bot
from burgundy.tables.playing import finished_table
from burgundy.tables.service import TableService
from burgundy.tables.table import Table, Who

MOST_TO_SPEND = 999


def import_record(service: TableService, visitor: str, content: str | bytes) -> Opened:
    """Keep a record as a finished table, to replay, review or play on from."""
    match = Match.from_record(parse_record(content)).marked_once(marks.CHOSEN_SEED)
    parse_record(write_record(match.to_record()))  # With that mark too, it must load again.
    return host_match(service, visitor, match, "imported", hints_allowed=match.hints_by_default)


def play_from(
    service: TableService, table_id: str, visitor: str, move_count: int, seat: int | None = None
) -> Opened:
    """Practise from a finished table's first moves, in one's own seats unless `seat` is another."""
    source = finished_table(service, table_id)
    if seat is not None and not 0 <= seat < len(source.owners):
        raise Invalid("no_such_seat", seat=seat)
    own = source.seats_of(Who(visitor))
    if not own or seat not in (None, *own):
        own = (seat or 0,)
    seats = [
        MatchSeat(each.name) if number in own else _played_by_bot(service, each)
        for number, each in enumerate(source.match.seats)
    ]
    return _host_practice(service, visitor, source, practice_from(source.match, move_count, seats))


def play_position(service: TableService, visitor: str, name: str | None, view: View) -> Opened:
    """Practise in a view's seat, against bots. The cards that it cannot see are dealt afresh."""
    if view.over:
        raise Invalid("position_is_over")
    if len(view.players) > 1:
        require_bot(service, STAND_IN)
    seats = [
        MatchSeat(checked_name(name)) if player.seat == view.seat else MatchSeat(bot=STAND_IN)
        for player in view.players
    ]
    match = Match.deal(Game.from_position(view.to_position()).setup, seats, practice=True)
    _require_short_turns(match)
    return host_match(service, visitor, match, "practice")


def keep_playing(service: TableService, table_id: str, visitor: str) -> Opened:
    """Play a lost solo game on to round E, as practice. It stays a loss."""
    source = finished_table(service, table_id)
    match = kept_playing(source.match, [MatchSeat(source.match.seats[0].name)])
    return _host_practice(service, visitor, source, match)


def _played_by_bot(service: TableService, seat: MatchSeat) -> MatchSeat:
    """A bot never plays under a person's name."""
    return MatchSeat(seat.name if seat.bot else None, offered_bot(service, seat.bot))


def _host_practice(service: TableService, visitor: str, source: Table, match: Match) -> Opened:
    _require_short_turns(match)
    day = source.daily_date
    match = match.marked(marks.DAILY, detail=day) if day else match
    return host_match(service, visitor, match, "practice", source_id=source.id, daily_date=day)


def _require_short_turns(match: Match) -> None:
    """A position can give a seat any wealth, and each three of it are one more move of a turn."""
    richest = max(player.workers + player.silver for player in match.game.view(None).players)
    if isinstance(match.setup.origin, FromPosition) and richest > MOST_TO_SPEND:
        raise Invalid("position_too_rich", limit=MOST_TO_SPEND)
