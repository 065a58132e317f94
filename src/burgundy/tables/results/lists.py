"""A visitor's games, as their results."""

from collections.abc import Sequence
from operator import attrgetter

from burgundy.tables.household import Player
from burgundy.tables.keys import is_table_id
from burgundy.tables.pad_game import PadGame
from burgundy.tables.result import Result, Unreadable
from burgundy.tables.service import TableService
from burgundy.tables.storage import pad_games, results
from burgundy.tables.storage.visitors import changing, remembered

_BY_TIME = attrgetter("updated_at")


def games_in_play(service: TableService, visitor: str, limit: int) -> list[Result | Unreadable]:
    """Those that wait for the visitor, and then the latest."""
    latest = reversed(_find(service, results.IN_PLAY, visitor, limit=limit))
    return sorted(latest, key=lambda game: not (isinstance(game, Result) and game.waits_for))


def finished_games(service: TableService, visitor: str, limit: int) -> list[Result | Unreadable]:
    """The score pad's too, the latest first."""

    def find() -> list[Result | Unreadable]:
        games = _find(service, results.FINISHED, visitor, limit=limit)
        games += _from_the_pad(service, visitor, limit)
        return sorted(games, key=_BY_TIME, reverse=True)[:limit]

    return remembered(service.database, visitor, ("finished", limit), find)


def finished_by(service: TableService, player: Player) -> Sequence[Result]:
    """All that a player had a part in, the earliest first."""

    def find() -> list[Result]:
        games = _find(service, results.FINISHED_BY, player.visitor_id, player=player.id)
        games += _from_the_pad(service, player.visitor_id, None)
        return sorted((game for game in _sound(games) if game.seat_of(player.id)), key=_BY_TIME)

    return remembered(service.database, player.visitor_id, ("finished by", player.id), find)


def last_finished_at(service: TableService, player: Player) -> float:
    """0 if the player has finished no game here."""
    latest = _find(service, results.LATEST_BY, player.visitor_id, player=player.id)
    return max(map(_BY_TIME, latest), default=0.0)


def begun_by(service: TableService, player: Player) -> list[Result]:
    """A player's unfinished games on this device, the latest last."""
    return _sound(_find(service, results.BEGUN_BY, player.visitor_id, player=player.id))


def on_cards(service: TableService, visitor: str, seed: int | None) -> list[Result]:
    """A visitor's games from one seed, the latest last."""
    return _sound(_find(service, results.ON_CARDS, visitor, seed=str(seed)))


def remove(service: TableService, game_id: str, visitor: str) -> None:
    """Take a game off a visitor's list. One that was only ever theirs is deleted."""
    if is_table_id(game_id):
        with changing(service.database, visitor) as connection:
            service.store.unlist(game_id, visitor)
            pad_games.remove(connection, visitor, game_id)


def _find(
    service: TableService, query: results.Query, visitor: str, **wanted: str | int
) -> list[Result | Unreadable]:
    with service.database.reading() as connection:
        return results.find_results(connection, query, visitor, **wanted)


def _from_the_pad(
    service: TableService, visitor: str, limit: int | None
) -> list[Result | Unreadable]:
    with service.database.reading() as connection:
        games = pad_games.games_of(connection, visitor, limit)
    return [game.result if isinstance(game, PadGame) else game for game in games]


def _sound(games: Sequence[Result | Unreadable]) -> list[Result]:
    """The lists show the others as damaged."""
    return [game for game in games if isinstance(game, Result)]
