"""The next game for the same people."""

from collections.abc import Callable
from dataclasses import replace

from burgundy.game.edition.edition import Edition
from burgundy.match.again import fresh_seats, rematch_of
from burgundy.tables.editions import edition_for
from burgundy.tables.errors import NotYours
from burgundy.tables.opening import offered_bot, unfinished_table
from burgundy.tables.players import seat_players
from burgundy.tables.playing import finished_table
from burgundy.tables.seating import accept
from burgundy.tables.service import TableService
from burgundy.tables.table import Table, Who

Namer = Callable[[int], str]
"""What a seat with no name was called, by its number."""


def rematch(
    service: TableService,
    table_id: str,
    who: Who,
    namer: Namer | None = None,
    *,
    keep_edition: bool = True,
) -> Table:
    """Deal afresh, or accept the rematch that another player at a shared table has dealt.

    The others' seats are kept for them there, and their tokens still work. Without
    `keep_edition`, it takes the edition that the asker has chosen by now, or else another player.
    """
    while True:
        table = finished_table(service, table_id)
        asker = table.visitor_of(who)
        if not (asker and (table.seats_of(who) or table.created_by(who))):
            raise NotYours("only_watching")
        if table.rematch_id and table.shared:
            sequel = service.store.load(table.rematch_id)
            return accept(service, sequel.id, who) if sequel.seats_of(Who(asker)) else sequel
        if table.rematch_id and (begun := unfinished_table(service, table.rematch_id)):
            return begun
        players = (owner.visitor_id for owner in table.owners if owner)
        edition = None if keep_edition else edition_for(service, asker, *players)
        sequel = _sequel(service, table, asker, namer, edition)
        if table.kind == "imported":
            sequel = _with_players(service, sequel, asker)
        with service.database.writing():
            if service.store.save(table, replace(table, rematch_id=sequel.id)):
                service.store.add(sequel)
                return sequel


def _with_players(service: TableService, sequel: Table, asker: str) -> Table:
    """An imported record is nobody's, but a game that is played here is someone's."""
    seats = sequel.seats_of(Who(asker))
    players = seat_players(service, asker, [sequel.match.seats[seat].name for seat in seats])
    return sequel.played_by(dict(zip(seats, players, strict=True)))


def _sequel(
    service: TableService, table: Table, asker: str, namer: Namer | None, edition: Edition | None
) -> Table:
    seats = fresh_seats(table.match)
    has_company = sum(owner is not None for owner in table.owners) > 1
    for number, seat in enumerate(seats):
        if seat.bot:
            seats[number] = replace(seat, bot=offered_bot(service, seat.bot))
        elif namer and has_company and not (seat.name or seat.open):
            # The seats turn, and "Player 2" must stay the same person.
            seats[number] = replace(seat, name=namer(number))
    # Practice carries over if it was an option of the game, not the price of a second try.
    practice = table.kind == "practice" and not (table.source_id or table.daily_date)
    owners = [
        owner and replace(owner, invited=table.shared and owner.visitor_id != asker)
        for owner in table.owners
    ]
    attending = {owner.visitor_id for owner in owners if owner and not owner.invited}
    return Table(
        "practice" if practice else "game",
        creator_id=asker,
        match=rematch_of(table.match, seats, practice=practice, edition=edition),
        owners=(*owners[1:], owners[0]),
        listed_for=frozenset({asker, *attending}),
        shared=table.shared,
        invite=table.invite,
        hints_allowed=table.hints_allowed,
    )
