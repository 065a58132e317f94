"""What a record holds."""

from dataclasses import dataclass

from burgundy.game.errors import RecordError, excerpt
from burgundy.game.options import OPTIONS, changed_in
from burgundy.game.plain_text import player_name, printable
from burgundy.game.record.marks import Mark
from burgundy.game.setup import FromPosition, Setup

_FIRST_FORMAT = 1
_FORMAT_WITH_POSITION = 2
FORMAT_VERSION = max(_FORMAT_WITH_POSITION, *(option.record_format for option in OPTIONS))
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

    @property
    def format_version(self) -> int:
        """The oldest that holds it, so that it opens in as many releases as it can."""
        needs = [option.record_format for option in changed_in(self.setup.options)]
        if isinstance(self.setup.origin, FromPosition):
            needs.append(_FORMAT_WITH_POSITION)
        return max(needs, default=_FIRST_FORMAT)

    def has_mark(self, kind: str) -> bool:
        """Whether the record carries a mark of this kind."""
        return any(mark.kind == kind for mark in self.marks)
