"""What a player has seen of a deal, and what a look at somebody else's table would cost them."""

from dataclasses import dataclass, replace
from math import inf, nextafter

from burgundy.game.record import marks
from burgundy.game.setup import Setup
from burgundy.tables.household import Household, Player
from burgundy.tables.modes.daily import current_deal_with
from burgundy.tables.modes.mode import Mode
from burgundy.tables.notes import Sighting
from burgundy.tables.results.lists import on_cards
from burgundy.tables.service import TableService
from burgundy.tables.table import Owner, Table, Who


@dataclass(frozen=True)
class Threshold:
    """What to tell a player before a table shows them its cards. At least one part is there."""

    owner: Player | None
    """Another player of the device, who is its only one at the table."""
    own_game: Table | None
    """The player's unfinished game on the same cards, which would no longer count."""
    untried: Mode | None
    """A deal for everyone, of which the player would lose their one try."""


def sighting_of(service: TableService, player: Player, setup: Setup) -> Sighting | None:
    """A game from a position has none: it is practice anyway."""
    is_dealt = isinstance(setup.origin, int)
    return service.notebook(player).find(Sighting, str(setup.seed)) if is_dealt else None


def game_at_stake(service: TableService, player: Player, setup: Setup) -> Table | None:
    """The player's unfinished game on these cards, if it counts."""
    for result in on_cards(service, player.visitor_id, setup.seed):
        seat = result.seat_of(player.id)
        if seat and not (result.over or result.why_not(seat)):
            return service.store.find(result.id)
    return None


def see_cards(service: TableService, player: Player, setup: Setup) -> None:
    """Outside their first game on them. No later one counts, nor that one if it is unfinished."""
    notebook, first = service.notebook(player), sighting_of(service, player, setup)
    if isinstance(setup.origin, int) and not (first and first.closed_at):
        at = first.at if first else notebook.now
        closed_at = max(notebook.now, nextafter(at, inf)) if first else at
        notebook.keep(str(setup.seed), Sighting(at=at, closed_at=closed_at))


def seated_late(service: TableService, table: Table, seat: int, owner: Owner) -> Table:
    """With a guest in a seat, which is marked if they began a game on its cards meanwhile."""
    player = Player(owner.visitor_id, owner.player_id or "")
    first = sighting_of(service, player, table.match.setup)
    # Every guest has a look at the table before sitting down.
    has_played = first is not None and first.at > table.created_at and not first.is_a_look
    seen = marks.Mark(marks.SEEN, seat)
    others = tuple(mark for mark in table.match.marks if mark != seen)
    match = replace(table.match, marks=(*others, seen) if has_played else others)
    return replace(table, match=match).owned(seat, replace(owner, seen=has_played))


def threshold_of(
    service: TableService, household: Household, player: Player, table: Table
) -> Threshold | None:
    """None if the player may look with nothing lost, and will spend nobody else's game."""
    result, setup = table.result(table.seats_of(Who(player.visitor_id))), table.match.setup
    own_seat = result.seat_of(player.id)
    if own_seat and not own_seat.seen:
        return None
    is_anothers = len(result.mine) == 1 and not (own_seat or _has_left(service, player, table))
    owner = household.find(result.mine[0].player_id) if is_anothers else None
    own_game = game_at_stake(service, player, setup)
    daily = current_deal_with(setup.seed, service.clock())
    untried = daily if daily and not sighting_of(service, player, setup) else None
    is_worth_asking = own_game or untried or (owner and not table.over)
    return Threshold(owner, own_game, untried) if is_worth_asking else None


def look_at(service: TableService, player: Player, table: Table) -> None:
    """Take note that a player is shown a table."""
    seat = table.result(table.seats_of(Who(player.visitor_id))).seat_of(player.id)
    is_their_first = not seat.seen if seat else _has_left(service, player, table)
    if not is_their_first:
        see_cards(service, player, table.match.setup)


def _has_left(service: TableService, player: Player, table: Table) -> bool:
    """Whether their first game on its cards is this one, in which they may yet sit again."""
    setup = table.match.setup
    first = sighting_of(service, player, setup)
    was_seated = table.shared and first is not None and first.at == table.created_at
    return was_seated and not game_at_stake(service, player, setup)
