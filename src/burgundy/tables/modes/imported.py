"""A record that somebody brought. It is nobody's result, and is over wherever it stops."""

from dataclasses import dataclass

from burgundy.match.match import Match
from burgundy.tables.modes.mode import Button, Mode
from burgundy.words import Words


@dataclass(frozen=True)
class Imported(Mode):
    name = "imported"
    is_played_here = False
    is_own_game = False  # Anyone can write a record.

    def page(self, game_id: str) -> str:
        return f"/tables/{game_id}/replay"

    def offers(self, match: Match, rematch: Button, words: Words) -> list[Button]:
        return []
