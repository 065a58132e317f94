"""Who is playing: a visitor's players, and changing them."""

from collections.abc import Sequence

from burgundy.tables.household import Household, Player
from burgundy.tables.service import TableService
from burgundy.tables.storage.players import changing_household, read_household
from burgundy.tables.table import Table


def household_of(service: TableService, visitor: str) -> Household:
    """A visitor's players. Changes to it are not stored."""
    return read_household(service.database, visitor)


def current_player(service: TableService, visitor: str) -> Player:
    """The one who has the device. There always is one."""
    return household_of(service, visitor).current


def player_at(service: TableService, table: Table, seat: int = 0) -> Player | None:
    """Whose result a seat's is. None for a bot, an open seat or an imported record."""
    owner = table.owners[seat]
    return household_of(service, owner.visitor_id).find(owner.player_id) if owner else None


def seat_players(
    service: TableService, visitor: str, names: Sequence[str | None]
) -> list[str | None]:
    """The id of the player for each name in a new game, as `Household.seat` finds them."""
    household = household_of(service, visitor)
    before = household.players
    seated = household.seat(names, household.current)
    if household.players != before:
        with changing_household(service.database, visitor) as household:
            seated = household.seat(names, household.current)
    return [player.id if player else None for player in seated]
