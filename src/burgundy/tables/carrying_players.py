"""Carry a visitor's players, daily tries and progress to a file, and merge a file's with theirs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from burgundy.tables.games_file import CarriedPlayer, CarriedProgress, CarriedTry, GamesFile
from burgundy.tables.household import Player, checked_or_no_name
from burgundy.tables.keys import new_table_id
from burgundy.tables.players import household_of, seat_players
from burgundy.tables.service import TableService
from burgundy.tables.storage import daily_tries, progress
from burgundy.tables.storage.players import changing_household

Part = TypeVar("Part", bound=BaseModel)


def add_players_to(file: GamesFile, service: TableService, visitor: str) -> None:
    """Fill in all that a file says of its players."""
    household = household_of(service, visitor)
    players = (
        {**vars(player), "current": player == household.current} for player in household.players
    )
    tries = (row._asdict() for row in daily_tries.all_of(service.database, visitor))
    file.players = list(_sound(CarriedPlayer, players))
    file.merged_players = household.merged
    file.first_tries = list(_sound(CarriedTry, tries))
    file.progress = list(_sound(CarriedProgress, progress.rows_of(service.database, visitor)))


def merge_players(service: TableService, visitor: str, file: GamesFile) -> None:
    """This comes before all that belongs to a player."""
    if not file.players:
        return
    others = [Player(visitor, each.id, each.name, each.shield) for each in file.players]
    current_id = next((each.id for each in file.players if each.current), None)
    with changing_household(service.database, visitor) as household:
        household.take_in(others, file.merged_players)
        if not household.introduced:
            household.choose(household.get(current_id))


def players_here(
    service: TableService,
    visitor: str,
    file: GamesFile,
    ids: Sequence[str | None],
    names: Sequence[str | None],
) -> list[str | None]:
    """This visitor's ids for the players of one of a file's games. Format 1 has only names."""
    if not file.players:
        return seat_players(service, visitor, names, _keeper(service, visitor, file).id)
    found = map(household_of(service, visitor).find, ids)
    return [player.id if player else None for player in found]


def merge_daily_tries(service: TableService, visitor: str, file: GamesFile) -> None:
    """Days whose game was deleted are tried too, or a merge would earn a second try."""
    database, household = service.database, household_of(service, visitor)
    with database.writing():
        for each in file.first_tries:
            player, day = household.get(each.player_id), each.day.isoformat()
            daily_tries.claim_if_earlier(database, player, day, new_table_id(), each.created_at)
        # Format 1 does not say whose they are, but the games that came with it did.
        tried = {row.day for row in daily_tries.all_of(database, visitor)}
        for day_tried, moment in file.daily_tries.items():
            if day_tried.isoformat() not in tried:
                keeper = _keeper(service, visitor, file)
                daily_tries.claim(database, keeper, day_tried.isoformat(), new_table_id(), moment)


def merge_progress(service: TableService, visitor: str, values: Sequence[CarriedProgress]) -> None:
    household = household_of(service, visitor)
    rows = [
        {**each.model_dump(), "visitor_id": visitor, "player_id": household.get(each.player_id).id}
        for each in values
    ]
    progress.keep_better(service.database, rows)


def _keeper(service: TableService, visitor: str, file: GamesFile) -> Player:
    """Whose file of format 1 it is: the player with the name that its forms remembered."""
    name = checked_or_no_name(file.settings.get("name"))
    (player_id,) = seat_players(service, visitor, [name])
    return household_of(service, visitor).get(player_id)


def _sound(model: type[Part], rows: Iterable[Mapping[Any, Any]]) -> Iterator[Part]:
    """One damaged row must not spoil the whole file."""
    for row in rows:
        with suppress(ValidationError):
            yield model.model_validate(dict(row))
