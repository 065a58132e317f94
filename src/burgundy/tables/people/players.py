"""Who is playing: a visitor's players, and changing them."""

from collections.abc import Sequence
from dataclasses import replace

from burgundy.game.errors import excerpt
from burgundy.game.plain_text import player_name
from burgundy.tables.errors import Conflict, Invalid, NotFound
from burgundy.tables.household import MOST_PLAYERS, SHIELDS, Household, Player
from burgundy.tables.service import TableService
from burgundy.tables.storage.belongings import settle_players
from burgundy.tables.storage.players import changing_household, read_household
from burgundy.tables.table import Table


def household_of(service: TableService, visitor: str) -> Household:
    """A visitor's players. Changes to it are not stored."""
    with service.database.reading() as connection:
        return read_household(connection, visitor)


def seat_players(
    service: TableService, visitor: str, names: Sequence[str | None], my_id: str | None = None
) -> list[str | None]:
    """The id of the player for each name in a new game, as `Household.seat` finds them."""
    household = household_of(service, visitor)
    before = household.players
    seated = household.seat(names, my_id)
    if household.players != before:
        with changing_household(service.database, visitor) as household:
            seated = household.seat(names, my_id)
    return [player.id if player else None for player in seated]


def require_different(service: TableService, player: Player, names: Sequence[str | None]) -> None:
    """Refuse a game that one player would both win and lose."""
    seated = household_of(service, player.visitor_id).seat(names, player.id)
    for each in filter(None, seated):
        if seated.count(each) > 1:
            raise Invalid("same_player_twice", name=each.name or "")


def choose(service: TableService, visitor: str, player_id: str) -> None:
    """Hand the device to a player."""
    with changing_household(service.database, visitor) as household:
        household.choose(_required(household, player_id))


def choose_sole_player(service: TableService, visitor: str, table: Table) -> None:
    """Whoever sits down alone at a table has the device."""
    mine = [owner.player_id for owner in table.owners if owner and owner.visitor_id == visitor]
    if len(mine) == 1 and mine[0] and mine[0] != household_of(service, visitor).current.id:
        choose(service, visitor, mine[0])


def add(service: TableService, visitor: str, name: str, shield: str | None = None) -> Player:
    """One more player, who gets the device."""
    with changing_household(service.database, visitor) as household:
        if len(household.players) >= MOST_PLAYERS:
            raise Invalid("too_many_players", limit=MOST_PLAYERS)
        added = household.add(_free_name(household, name))
        added = household.put(replace(added, shield=_checked_shield(shield or added.shield)))
        household.choose(added)
    return added


def change(
    service: TableService, visitor: str, player_id: str, name: str, shield: str | None = None
) -> tuple[Player, Player]:
    """Give a player another name, in their games too, or another shield. Gives old and new."""
    with service.database.writing():
        with changing_household(service.database, visitor) as household:
            old = _required(household, player_id)
            stays_nameless = not (old.name or name.strip())
            new_name = None if stays_nameless else _free_name(household, name, old)
            new = replace(old, name=new_name, shield=_checked_shield(shield or old.shield))
            household.put(new)
        if new.name != old.name:
            settle_players(service.store, visitor, new)
    return old, new


def merge(service: TableService, visitor: str, gone_id: str, heir_id: str) -> tuple[Player, Player]:
    """Make two players one, with the heir's shield and name, if any. Gives the one gone, and it."""
    with service.database.writing():
        with changing_household(service.database, visitor) as household:
            gone, heir = _required(household, gone_id), _required(household, heir_id)
            if gone == heir:
                raise Invalid("same_player")
            heir = household.put(replace(heir, name=heir.name or gone.name))
            household.merge(gone.id, heir)
        settle_players(service.store, visitor, heir)
    return gone, heir


def _required(household: Household, player_id: str) -> Player:
    player = household.find(player_id)
    if player is None:
        raise NotFound("no_such_player")
    return player


def _free_name(household: Household, name: str, bearer: Player | None = None) -> str:
    name = player_name(name)
    if household.named(name) not in (None, bearer):
        raise Conflict("name_taken", name=name)
    return name


def _checked_shield(shield: str) -> str:
    if shield not in SHIELDS:
        raise Invalid("no_such_shield", name=excerpt(shield))
    return shield
