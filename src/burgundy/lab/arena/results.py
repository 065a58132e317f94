"""What a run found."""

from dataclasses import asdict, dataclass
from os import PathLike
from typing import Any

from burgundy.ai.estimates import CONFIDENCE, Estimate
from burgundy.game.edition.edition import Edition
from burgundy.game.options import Options
from burgundy.lab.arena.outcome import GameResult
from burgundy.lab.arena.plot import draw

FORMAT_VERSION = 1


@dataclass(frozen=True)
class BotResult:
    """One bot's figures, for each seat that it took. Scores leave forfeited games out."""

    name: str
    games: int
    wins: float
    """A shared win counts in part."""
    forfeits: int
    win_rate: Estimate
    score: Estimate
    margin: Estimate
    """Its score minus the best other seat's, or minus Aaron's."""


@dataclass(frozen=True)
class Meeting:
    """One bot against another, at the same table or, in solo, on the same deal."""

    bot: str
    opponent: str
    games: int
    ahead: Estimate
    """How often the bot finished ahead. A tie counts half."""
    margin: Estimate


@dataclass(frozen=True)
class ArenaResult:
    """The figures of a run. `result["hard"]` is that bot's `BotResult`."""

    players: int
    games: int
    deals: int
    seed: int
    edition: Edition
    options: Options
    bots: tuple[BotResult, ...]
    """In the order given."""
    meetings: tuple[Meeting, ...]
    """The cross-table: each bot against each other one."""
    forfeits: tuple[GameResult, ...]
    """The first three forfeited games for each bot and reason."""
    rules: int
    """The version of the rules."""

    def __getitem__(self, name: str) -> BotResult:
        return {bot.name: bot for bot in self.bots}[name]

    def meeting(self, bot: str, opponent: str) -> Meeting:
        """One cell of the cross-table."""
        return {(each.bot, each.opponent): each for each in self.meetings}[bot, opponent]

    def to_dict(self) -> dict[str, Any]:
        """The result as plain JSON. Later releases only add keys."""
        return {
            "format": FORMAT_VERSION,
            "players": self.players,
            "games": self.games,
            "deals": self.deals,
            "seed": str(self.seed),
            "rules": self.rules,
            "edition": self.edition.name,
            "options": self.options.to_dict(),
            "confidence": CONFIDENCE,
            "bots": [asdict(bot) for bot in self.bots],
            "meetings": [asdict(meeting) for meeting in self.meetings],
            "forfeits": [{**game.to_dict(), "record": game.to_record()} for game in self.forfeits],
        }

    def plot(self, path: str | PathLike[str]) -> None:
        """Draw win rates and margins to a PNG, SVG or PDF file. Needs the `plot` extra."""
        draw(
            path,
            f"{self.games:,} games on {self.deals:,} deals",
            self.players,
            win_rates={bot.name: bot.win_rate for bot in self.bots},
            leads={bot.name: bot.margin for bot in self.bots},
        )
