"""Reads the lines of a record that come before its moves."""

import re
from dataclasses import dataclass, field

from burgundy.game.box_lines import BOX_EXAMPLES, BoxLines, read_version
from burgundy.game.errors import RecordError
from burgundy.game.lines import AtLine, Keys, MalformedLineError, TextLine, read_number, read_terms
from burgundy.game.position.building import build_position
from burgundy.game.position.reader import saved_lines
from burgundy.game.record.marks import Mark
from burgundy.game.record.record import FORMAT_VERSION, Record, Seat
from burgundy.game.record.seat_line import read_seat
from burgundy.game.record.writer import HEADING
from burgundy.game.seeds import parse_seed
from burgundy.game.setup import FromPosition, Origin, Setup

_KEYS = Keys(
    {
        HEADING: "burgundy record 1",
        "length": "length: 90 moves",
        "seat": 'seat 0: "Red"',
        "seed": "seed: 7",
        "mark": "mark: resigned seat=1 move=40",
        "moves": "moves:",
        **BOX_EXAMPLES,
    }
)

key_of = _KEYS.of


@dataclass
class Header(BoxLines):
    """What the lines before the moves have said so far."""

    length: int | None = None
    seed: int | None = None
    position: list[TextLine] | None = None
    marks: list[Mark] = field(default_factory=list)
    seats: dict[int, Seat] = field(default_factory=dict)

    def read(self, key: str, line: TextLine) -> None:
        """Take in a line that begins with `key`."""
        value = _KEYS.value(line.folded)
        with _KEYS.explaining(key, line):
            if key in BOX_EXAMPLES:
                self.read_box_line(key, value, line)
            elif key == "mark":
                self._read_mark(value, line)
            elif key == "seat":
                self._read_seat(value, line)
            else:
                self.state_once(key, line)
                self._read_for_record(key, value)

    def record(self, at_line: AtLine, first_move_line: int) -> Record:
        """The record that these lines describe, before any move."""
        players = self.players or len(self.seats)
        if not players or self.seed is None:
            example = _KEYS.examples["seed" if players else "players"]
            with at_line(first_move_line):
                raise RecordError("record_lacks", example=example)
        box = self.box(players, at_line)
        origin: Origin = self.seed
        if self.position is not None:
            position = build_position(self.position, box, at_line, self.key_lines["position"])
            origin = FromPosition(saved_lines(box, position), self.seed)
        return Record(
            Setup.of(box, origin),
            seats=tuple(self.seats.get(seat, Seat()) for seat in range(players)),
            marks=tuple(self.marks),
        )

    def _read_for_record(self, key: str, value: str) -> None:
        match key:
            case "burgundy record":
                read_version(value, "format", FORMAT_VERSION)
            case "length":
                self.length = read_number(re.sub(" ?moves?$", "", value))
            case "seed":
                self.seed = parse_seed(value)
            case "moves" if value:
                raise MalformedLineError

    def _read_seat(self, value: str, line: TextLine) -> None:
        number, _ = self.for_seat("seat", value, line)
        seat = read_seat(line.written)
        if not seat:
            raise MalformedLineError
        self.seats[number] = seat

    def _read_mark(self, value: str, line: TextLine) -> None:
        plain, terms = read_terms(value, ["seat", "move"])
        if not plain or plain[2:]:
            raise MalformedLineError
        if "seat" in terms:
            self.name_seat(terms["seat"], line)
        detail = plain[1] if plain[1:] else None
        self.marks.append(Mark(plain[0], terms.get("seat"), terms.get("move"), detail))
