"""The next game for the same people."""

from collections.abc import Sequence
from dataclasses import replace

from burgundy.game.edition.edition import Edition
from burgundy.match.again import fresh_seats, rematch_of
from burgundy.tables.errors import Conflict, NotYours
from burgundy.tables.household import Player
from burgundy.tables.live.opening import new_table, offered_bot
from burgundy.tables.live.playing import finished_table
from burgundy.tables.live.seating import accept, require_in_play
from burgundy.tables.modes.casual import CASUAL
from burgundy.tables.people.players import seat_players
from burgundy.tables.people.visitors import edition_for
from burgundy.tables.service import TableService
from burgundy.tables.storage.visitors import changing
from burgundy.tables.table import Table, Who


def rematch(
    service: TableService,
    table_id: str,
    who: Who,
    edition: Edition | None = None,
    names: Sequence[str] = (),
    player: Player | None = None,
) -> Table:
    """Deal afresh, or accept the rematch that another player at a shared table has dealt.

    The others' seats are kept for them there, and their tokens still work. Another `edition` may
    take the old one's place. `names` are by seat, for people in company who have none. A game
    that one person played goes to the `player` who has the device now.
    """
    while True:
        table = finished_table(service, table_id)
        asker = table.visitor_of(who)
        if not (asker and (table.seats_of(who) or table.created_by(who))):
            raise NotYours("only_watching")
        if table.rematch_id and table.shared:
            sequel = service.store.load(table.rematch_id)
            return accept(service, sequel.id, who) if sequel.seats_of(Who(asker)) else sequel
        begun = service.store.find(table.rematch_id) if table.rematch_id else None
        if begun and not begun.over and _handed_to(player, begun) is begun:
            return begun
        with changing(service.database, *table.visitors, asker):
            sequel = _handed_to(player, _sequel(service, table, asker, edition, names))
            if service.store.save(table, replace(table, rematch_id=sequel.id)):
                service.store.add(sequel)
                return sequel


def sit_again(service: TableService, table_id: str, visitor: str, names: Sequence[str]) -> Table:
    """Seat someone at a table's rematch after all, who had said no to it."""
    table = finished_table(service, table_id)
    assert table.rematch_id is not None

    def sit(sequel: Table) -> Table:
        if sequel.seats_of(Who(visitor)):
            return sequel
        require_in_play(sequel)
        for old_seat in table.seats_of(Who(visitor)):
            owner, name = table.owners[old_seat], table.match.seats[old_seat].name
            assert owner is not None
            seat = _seat_to_return_to(sequel, old_seat)
            sequel = sequel.advanced(sequel.match.filled(seat, name or names[old_seat]))
            sequel = sequel.owned(seat, replace(owner, invited=False, seen=False))
        return sequel

    return service.store.change(table.rematch_id, sit)


def edition_by_now(service: TableService, table_id: str, visitor: str) -> Edition:
    """The one that a visitor has chosen, or else another of a table's players."""
    return edition_for(service, visitor, *service.store.load(table_id).visitors)


def _handed_to(player: Player | None, table: Table) -> Table:
    """The same object if it is theirs already, or has several people."""
    owned = [(seat, owner) for seat, owner in enumerate(table.owners) if owner]
    if player is None or table.shared or len(owned) != 1:
        return table
    ((seat, owner),) = owned
    if owner.player_id == player.id:
        return table
    renamed = replace(table, match=table.match.reseated(seat, name=player.name))
    return renamed.owned(seat, replace(owner, player_id=player.id))


def _seat_to_return_to(sequel: Table, old_seat: int) -> int:
    """The one that was kept for its player, which has their head start, or else any."""
    seats = sequel.match.seats
    kept = (old_seat - 1) % len(seats)
    for seat in (kept, *range(len(seats))):
        if seats[seat].open:
            return seat
    raise Conflict("table_full")


def _sequel(
    service: TableService, table: Table, asker: str, edition: Edition | None, names: Sequence[str]
) -> Table:
    seats, owners = fresh_seats(table.match), list(table.owners)
    has_company = sum(owner is not None for owner in owners) > 1
    for number, seat in enumerate(seats):
        if seat.bot:
            seats[number] = replace(seat, bot=offered_bot(service, seat.bot))
        elif names and has_company and not (seat.name or seat.open):
            # The seats turn, and "Player 2" must stay the same person.
            seats[number] = replace(seat, name=names[number])
    # Practice carries over if it was an option of the game, not the price of a second try.
    was_chosen = table.mode == CASUAL and not any(owner and owner.seen for owner in owners)
    players = _players(service, table, asker)
    for number, owner in enumerate(owners):
        if owner:
            invited = table.shared and owner.visitor_id != asker
            player_id = players.get(number, owner.player_id)
            owners[number] = replace(owner, invited=invited, seen=False, player_id=player_id)
    practice = table.match.practice and was_chosen
    match = rematch_of(table.match, seats, practice=practice, edition=edition)
    attending = {owner.visitor_id for owner in owners if owner and not owner.invited}
    return replace(
        new_table(service, asker, CASUAL, match),
        owners=(*owners[1:], owners[0]),
        listed_for=frozenset({asker, *attending}),
        shared=table.shared,
        invite=table.invite,
        hints_allowed=table.hints_allowed,
    )


def _players(service: TableService, table: Table, asker: str) -> dict[int, str | None]:
    """An imported record is nobody's, but a game that is played here is someone's."""
    seats = () if table.mode.is_played_here else table.seats_of(Who(asker))
    names = [table.match.seats[seat].name for seat in seats]
    return dict(zip(seats, seat_players(service, asker, names), strict=True))
