"""What a record holds."""

from dataclasses import dataclass

from burgundy.game.errors import RecordError, excerpt
from burgundy.game.plain_text import player_name, printable
from burgundy.game.record.marks import Mark
from burgundy.game.setup import Setup

FORMAT_VERSION = 2
MAX_RECORD_BYTES = 256 * 1024
MAX_BOT_NAME_LENGTH = 200


@dataclass(frozen=True)
class Seat:
    """Who sat in a seat: a person or a bot, with or without a name."""

    name: str | None = None
    bot: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", player_name(self.name) if self.name else None)
        bot = self.bot
        if bot is not None and not (0 < len(bot) <= MAX_BOT_NAME_LENGTH and bot == printable(bot)):
            text = excerpt(bot)
            raise RecordError("bot_name_malformed", text=text)


@dataclass(frozen=True)
class Record:
    """All that is needed to play a game again, and who played it how."""

    setup: Setup
    seats: tuple[Seat, ...]
    moves: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()

    def __post_init__(self) -> None:
        if self.setup.seed is None:
            raise RecordError("no_record")
        if len(self.seats) != self.setup.players:
            raise ValueError(f"a game for {self.setup.players} cannot have {len(self.seats)} seats")

    def has_mark(self, kind: str) -> bool:
        """Whether the record carries a mark of this kind."""
        return any(mark.kind == kind for mark in self.marks)
