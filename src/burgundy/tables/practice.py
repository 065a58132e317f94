"""Tables that are not newly dealt: imported ones, and practice on a deal or from a position."""

from dataclasses import replace
from typing import Any

from burgundy.game.game import Game, View
from burgundy.game.record import marks
from burgundy.game.record.reader import parse_record
from burgundy.game.record.writer import write_record
from burgundy.game.setup import FromPosition
from burgundy.match.again import kept_playing, practice_from
from burgundy.match.match import STAND_IN, Match, MatchSeat
from burgundy.tables.errors import Invalid
from burgundy.tables.household import Player
from burgundy.tables.keys import hashed
from burgundy.tables.opening import (
    Opened,
    checked_name,
    host_match,
    offered_bot,
    require_bot,
    table_in_play,
)
from burgundy.tables.players import current_player
from burgundy.tables.playing import finished_table
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries
from burgundy.tables.storage.players import lock_visitor
from burgundy.tables.table import Table, Who

MOST_TO_SPEND = 999

_Person = tuple[str | None, str | None]
"""A seat's name, and its player's id."""


def import_record(service: TableService, visitor: str, content: str | bytes) -> Opened:
    """Keep a record as a finished table, to replay, review or play on from."""
    match = Match.from_record(parse_record(content)).marked_once(marks.CHOSEN_SEED)
    parse_record(write_record(match.to_record()))  # With that mark too, it must load again.
    nobody = [None for seat in match.seats if not seat.bot]
    return host_match(
        service, visitor, match, "imported", players=nobody, hints_allowed=match.hints_by_default
    )


def play_from(
    service: TableService, table_id: str, visitor: str, move_count: int, seat: int | None = None
) -> Opened:
    """Practise from a finished table's first moves, in one's own seats unless `seat` is another."""
    source = finished_table(service, table_id)
    if seat is not None and not 0 <= seat < len(source.owners):
        raise Invalid("no_such_seat", seat=seat)
    player = current_player(service, visitor)
    people = _people_to_play(source, player, seat)
    seats = [
        MatchSeat(people[number][0]) if number in people else _played_by_bot(service, each)
        for number, each in enumerate(source.match.seats)
    ]
    match = practice_from(source.match, move_count, seats)
    player_ids = [player_id for _, player_id in people.values()]
    # "Play from here" means that very position, so only a whole deal is resumed.
    return _practise_on(service, player, source, match, player_ids, resume=move_count == 0)


def play_position(service: TableService, visitor: str, name: str | None, view: View) -> Opened:
    """Practise in a view's seat, against bots."""
    return host_match(service, visitor, match_at(service, name, view), "practice")


def match_at(service: TableService, name: str | None, view: View) -> Match:
    """Practice from a view. The cards that it cannot see are dealt afresh."""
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
    return match


def keep_playing(service: TableService, table_id: str, visitor: str) -> Opened:
    """Play a lost solo game on to round E, as practice. The lost game stays as it is."""
    source, player = finished_table(service, table_id), current_player(service, visitor)
    match = kept_playing(source.match, [MatchSeat(player.name)])
    return _practise_on(service, player, source, match, [player.id], resume=True)


def host_practice(service: TableService, player: Player, match: Match, **details: Any) -> Opened:
    """Open a practice table, or resume the one at which the player began this very practice."""
    nameless = tuple(replace(seat, name=None) for seat in match.seats)
    beginning = write_record(replace(match, seats=nameless).to_record())
    errand = details.pop("errand", f"again:{hashed(beginning)}")
    details.setdefault("players", [player.id])
    with service.database.writing():
        lock_visitor(service.database, player.visitor_id)  # So that two taps open one table.
        if begun := table_in_play(service, player, errand):
            return Opened(begun)
        return host_match(service, player.visitor_id, match, "practice", errand=errand, **details)


def _people_to_play(source: Table, player: Player, seat: int | None) -> dict[int, _Person]:
    """People who shared a device play on as they were. Anyone else's seat is the player's."""
    own = source.seats_of(Who(player.visitor_id))
    if not own or seat not in (None, *own):
        own = (seat or 0,)
    people: dict[int, _Person] = {}
    for number in own:
        owner = source.owners[number]
        people[number] = (source.match.seats[number].name, owner.player_id if owner else None)
    if len(own) == 1 or not any(player_id for _, player_id in people.values()):
        people[own[0] if seat is None else seat] = (player.name, player.id)
    return people


def _played_by_bot(service: TableService, seat: MatchSeat) -> MatchSeat:
    """A bot never plays under a person's name."""
    return MatchSeat(seat.name if seat.bot else None, offered_bot(service, seat.bot))


def _practise_on(
    service: TableService,
    player: Player,
    source: Table,
    match: Match,
    player_ids: list[str | None],
    *,
    resume: bool,
) -> Opened:
    _require_short_turns(match)
    day = source.daily_date
    match = match.marked(marks.DAILY, detail=day) if day else match
    details: dict[str, Any] = {"players": player_ids, "source_id": source.id, "daily_date": day}
    with service.database.writing():
        if resume:
            opened = host_practice(service, player, match, **details)
        else:
            opened = host_match(service, player.visitor_id, match, "practice", **details)
        if day:  # Whoever has practised a day's deal has no first try at it left.
            table = opened.table
            daily_tries.claim(service.database, player, day, table.id, table.created_at)
    return opened


def _require_short_turns(match: Match) -> None:
    """A position can give a seat any wealth, and each three of it are one more move of a turn."""
    richest = max(player.workers + player.silver for player in match.game.view(None).players)
    if isinstance(match.setup.origin, FromPosition) and richest > MOST_TO_SPEND:
        raise Invalid("position_too_rich", limit=MOST_TO_SPEND)
