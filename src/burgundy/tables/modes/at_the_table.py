"""A game with the real cards. The score pad keeps its result, and it has no table here."""

from dataclasses import dataclass

from burgundy.game.setup import Setup
from burgundy.tables.modes.mode import Mode
from burgundy.words import Words


@dataclass(frozen=True)
class AtTheTable(Mode):
    name = "pad"
    category = "at_the_table"
    picture = "triple"
    has_moves = False
    earns_trophies = False

    def fits(self, setup: Setup) -> bool:
        return False

    def tags(self, words: Words) -> list[str]:
        return [words.say("pages.history.at_the_table")]

    def page(self, game_id: str) -> str:
        return f"/pad/{game_id}"
