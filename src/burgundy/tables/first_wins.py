"""A player's first win at each solo difficulty. It is read from History, so old games count."""

from dataclasses import dataclass

from burgundy.game.difficulties import DIFFICULTIES
from burgundy.tables.history import DAILY, results_of
from burgundy.tables.household import Player
from burgundy.tables.players import player_at
from burgundy.tables.service import TableService


@dataclass(frozen=True)
class FirstWin:
    difficulty: str
    harder: str | None
    """The next difficulty up that is still to be won."""


def first_wins(service: TableService, player: Player) -> dict[str, str]:
    """For each difficulty that the player has won at, the table at which they first did."""
    found: dict[str, str] = {}
    for result in results_of(service, player.visitor_id):
        counts = result.player_id == player.id and result.category in (*DIFFICULTIES, DAILY)
        if counts and result.won and result.difficulty:
            found.setdefault(result.difficulty, result.table_id)
    return found


def first_win_at(service: TableService, table_id: str, visitor: str) -> FirstWin | None:
    """The first win that one of a visitor's players had at a table, if they had one."""
    player = player_at(service, service.store.load(table_id))
    if player is None or player.visitor_id != visitor:
        return None
    won, ladder = first_wins(service, player), list(DIFFICULTIES)
    for step, difficulty in enumerate(ladder):
        if won.get(difficulty) == table_id:
            unwon = (harder for harder in ladder[step:] if harder not in won)
            return FirstWin(difficulty, next(unwon, None))
    return None
