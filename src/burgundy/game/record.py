"""A game saved as plain text. docs/records.md describes the format."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from burgundy.game.edition import Edition
from burgundy.game.errors import RecordError, excerpt
from burgundy.game.marks import Mark
from burgundy.game.options import Options
from burgundy.game.plain_text import player_name, printable, read_start

if TYPE_CHECKING:
    from burgundy.game.game import Game

FORMAT_VERSION = 1
RULES_VERSION = 1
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
            raise RecordError("bot_name_malformed", f'"{text}" cannot name a bot', text=text)


@dataclass(frozen=True)
class Record:
    """All that is needed to play a game again, and who played it how."""

    seats: tuple[Seat, ...]
    seed: int
    moves: tuple[str, ...] = ()
    options: Options = field(default_factory=Options)
    marks: tuple[Mark, ...] = ()
    edition: Edition = field(default_factory=Edition.standard)
    rules: int = RULES_VERSION

    @property
    def players(self) -> int:
        """The number of seats; Aaron has none."""
        return len(self.seats)

    def has_mark(self, kind: str) -> bool:
        """Whether the record carries a mark of this kind."""
        return any(mark.kind == kind for mark in self.marks)

    @classmethod
    def of(
        cls, game: "Game", seats: Iterable[Seat] | None = None, marks: Iterable[Mark] | None = None
    ) -> "Record":
        """The record of `game` so far. Seats and marks default to those it was loaded with."""
        if game.seed is None:
            raise RecordError("no_record", "a sampled game has no seed, so it has no record")
        loaded_seats, loaded_marks = game._header or ((Seat(),) * game.players, ())
        seated = loaded_seats if seats is None else tuple(seats)
        if len(seated) != game.players:
            raise ValueError(f"a game for {game.players} cannot have {len(seated)} seats")
        return cls(
            seats=seated,
            seed=game.seed,
            moves=game.moves,
            options=game.options,
            marks=loaded_marks if marks is None else tuple(marks),
            edition=game.edition,
        )

    @classmethod
    def parse(cls, content: str | bytes) -> "Record":
        """Read a record and check every move, or raise `RecordError` with the line and cause."""
        from burgundy.game.record_reader import read_record

        return read_record(content)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        """Read a record from a file."""
        return cls.parse(read_start(path, MAX_RECORD_BYTES))

    def to_text(self) -> str:
        """The record as text, to be saved as UTF-8."""
        from burgundy.game.record_writer import write_record

        return write_record(self)

    def game(self) -> "Game":
        """The game after all of the record's moves."""
        from burgundy.game.game import Game

        game = Game(self.players, self.seed, edition=self.edition, options=self.options)
        game._header = (self.seats, self.marks)
        for move in self.moves:
            game.play(move)
        return game
