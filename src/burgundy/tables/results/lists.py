"""A visitor's games, as their results."""

from collections.abc import Sequence
from operator import attrgetter

from burgundy.tables.household import Player
from burgundy.tables.keys import is_table_id
from burgundy.tables.result import Result, Unreadable
from burgundy.tables.service import TableService
from burgundy.tables.storage import pad_games, results, tally
from burgundy.tables.storage.visitors import changing

_BY_TIME = attrgetter("updated_at")


def games_in_play(service: TableService, visitor: str, limit: int) -> list[Result | Unreadable]:
    """Those that wait for the visitor, and then the latest."""
    latest = reversed(_find(service, results.IN_PLAY, visitor, limit=limit))
    return sorted(latest, key=lambda game: not (isinstance(game, Result) and game.waits_for))


def invitations(service: TableService, visitor: str) -> list[Result]:
    """The rematches in which a seat is kept for the visitor, the latest last."""
    return _sound(_find(service, results.INVITED_TO, visitor))


def finished_games(service: TableService, visitor: str, limit: int) -> list[Result | Unreadable]:
    """The score pad's too, the latest first."""
    games = _find(service, results.FINISHED, visitor, limit=limit)
    since = min(map(_BY_TIME, games)) if len(games) == limit else 0
    with service.database.reading() as connection:
        games += results.pad_results(connection, visitor, limit=limit, since=since)
    return sorted(games, key=_BY_TIME, reverse=True)[:limit]


def last_finished_at(service: TableService, player: Player) -> float:
    """0 if the player has finished no game."""
    with service.database.reading() as connection:
        return tally.last_ending(connection, player)


def begun_by(service: TableService, player: Player, first: str, last: str) -> list[Result]:
    """A player's unfinished games here with modes' keys from `first` to `last`, the latest last."""
    wanted = {"player": player.id, "first": first, "last": last}
    return _sound(_find(service, results.BEGUN_BY, player.visitor_id, **wanted))


def on_cards(service: TableService, visitor: str, seed: int | None) -> list[Result]:
    """A visitor's games from one seed, the latest last."""
    return _sound(_find(service, results.ON_CARDS, visitor, seed=str(seed)))


def remove(service: TableService, game_id: str, visitor: str) -> None:
    """Take a game off a visitor's list. One that was only ever theirs is deleted."""
    if is_table_id(game_id):
        with changing(service.database, visitor) as connection:
            service.store.unlist(game_id, visitor)
            pad_games.remove(connection, visitor, game_id)
            tally.recount(connection, visitor, [game_id])


def _find(
    service: TableService, query: results.Query, visitor: str, **wanted: str | int
) -> list[Result | Unreadable]:
    with service.database.reading() as connection:
        return results.find_results(connection, query, visitor, **wanted)


def _sound(games: Sequence[Result | Unreadable]) -> list[Result]:
    """The lists show the others as damaged."""
    return [game for game in games if isinstance(game, Result)]
