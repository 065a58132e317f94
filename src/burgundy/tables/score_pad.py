"""Keep a score pad's result with its visitor, and find it again."""

import time

from burgundy.game.names import ROUNDS
from burgundy.game.pad import Pad, add_up
from burgundy.tables.editions import edition_for
from burgundy.tables.errors import Damaged, Invalid, NotFound
from burgundy.tables.keys import is_table_id
from burgundy.tables.opening import checked_name
from burgundy.tables.pad_game import PadGame, PadPlayer
from burgundy.tables.service import TableService
from burgundy.tables.storage import pad_games


def save_pad(service: TableService, visitor: str, game_id: str, pad: Pad) -> None:
    """Saving under the same id again corrects that game."""
    if not is_table_id(game_id):
        raise NotFound("no_such_pad_game")
    edition = edition_for(service, visitor)
    sums = add_up(pad, edition)
    if sums.race and not sums.race.is_last_round:
        raise Invalid("pad_not_over", round=pad.round)
    players = [
        PadPlayer(
            name=checked_name(column.name),
            score=sums.scores[seat],
            storage=sums.storages[seat],
            won=seat in sums.winners,
        )
        for seat, column in enumerate(pad.columns)
    ]
    game = PadGame(
        id=game_id,
        updated_at=time.time(),
        corrected_edition=None if edition.is_shipped else edition.name,
        players=players,
        aaron=sums.race.score if sums.race else None,
        difficulty=pad.difficulty if sums.race else None,
        round=pad.round if sums.race else ROUNDS[-1],
    )
    pad_games.keep(service.database, visitor, game)


def saved_game(service: TableService, visitor: str, game_id: str) -> PadGame:
    row = pad_games.row_of(service.database, visitor, game_id) if is_table_id(game_id) else None
    if row is None:
        raise NotFound("no_such_pad_game")
    game = pad_games.read_game(row)
    if game is None:
        raise Damaged("pad_game_damaged")
    return game


def saved_games(service: TableService, visitor: str) -> list[PadGame]:
    """All that are sound, the latest first."""
    return [game for game in pad_games.games_of(service.database, visitor).values() if game]
