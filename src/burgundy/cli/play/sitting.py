"""A game in the terminal, with who plays it and how."""

import hashlib
from dataclasses import replace

from burgundy.ai import make_bot
from burgundy.game.game import Game
from burgundy.game.record import marks
from burgundy.game.record.marks import Mark
from burgundy.game.record.record import Record
from burgundy.words import Words

_BOT_SEED_BYTES = 8


def seat_names(record: Record, words: Words) -> list[str]:
    """What to call each seat; seats that would be called alike get their place added."""
    names = [words.seat(number, seat.name, seat.bot) for number, seat in enumerate(record.seats)]
    people = [number for number, seat in enumerate(record.seats) if not seat.bot]
    if len(people) == 1 and not record.seats[people[0]].name:
        names[people[0]] = words.say("game.you")
    return [
        f"{name} #{place}" if names.count(name) > 1 else name
        for place, name in enumerate(names, start=1)
    ]


def practice_from(record: Record, move_count: int, *, play_on: bool = False) -> Record:
    """The first moves of a record, as a practice game."""
    options = replace(record.setup.options, play_on=play_on or record.setup.options.play_on)
    kept = [mark for mark in record.marks if mark.kind in (marks.HINTS, marks.OPEN_HANDS)]
    return replace(
        record,
        moves=Game.of(record.setup, record.moves).rewound(move_count).moves,
        setup=replace(record.setup, options=options),
        marks=(Mark(marks.CHOSEN_SEED), Mark(marks.PRACTICE), *kept),
    )


class Sitting:
    """The game, its bots and its marks."""

    def __init__(self, record: Record) -> None:
        self.game = Game.of(record.setup, record.moves)
        self.record = record
        self.bots = {
            number: make_bot(seat.bot, _bot_seed(record.setup.seed or 0, number))
            for number, seat in enumerate(record.seats)
            if seat.bot
        }
        self.people = [seat for seat in range(record.setup.players) if seat not in self.bots]

    def play(self, move: str) -> None:
        """Play a move for the seat to move."""
        self.game.play(move)
        self.record = replace(self.record, moves=self.game.moves)

    def undo(self) -> None:
        """Take back a move. In practice, go back to a person's last decision, come what may."""
        if self.game.can_undo or not self.record.has_mark(marks.PRACTICE):
            self.game.undo()
        else:
            self._rewind()
        self.record = replace(self.record, moves=self.game.moves)

    def mark(self, mark: Mark) -> None:
        """Put a mark on the record, once."""
        if mark not in self.record.marks:
            self.record = replace(self.record, marks=(*self.record.marks, mark))

    def _rewind(self) -> None:
        for move_count in reversed(range(len(self.game.moves))):
            earlier = self.game.rewound(move_count)
            if earlier.to_move in self.people:
                self.game = earlier
                self.mark(Mark(marks.FREE_UNDO))
                return
        # No person has moved yet, and the first position says so in its own words.
        self.game.rewound(0).undo()


def _bot_seed(game_seed: int, seat: int) -> int:
    """A seed of the bot's own that survives a resume, and does not give away the game's."""
    digest = hashlib.sha256(f"bot {seat} of {game_seed}".encode()).digest()
    return int.from_bytes(digest[:_BOT_SEED_BYTES], "big")
