"""Reads the lines of a record that come before its moves."""

import re
from dataclasses import dataclass, field, fields, replace

from burgundy.engine.rulings import newest_rules
from burgundy.engine.state import MAX_PLAYERS, ROUND_COUNT
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import RecordError, excerpt
from burgundy.game.lines import TextLine
from burgundy.game.options import HeadStart, Options
from burgundy.game.plain_text import check_decoded, parse_seed
from burgundy.game.record.marks import Mark
from burgundy.game.record.record import FORMAT_VERSION, Record, Seat
from burgundy.game.record.seat_line import read_seat
from burgundy.game.record.writer import HEADING
from burgundy.game.setup import Setup

# What a record that names no rules or edition means, in this release and in every later one.
_FIRST_RULES = 1
_FIRST_EDITION = "standard-1"

_EXAMPLES = {
    HEADING: "burgundy record 1",
    "length": "length: 90 moves",
    "rules": "rules: 1",
    "players": "players: 2",
    "seat": 'seat 0: "Red"',
    "seed": "seed: 7",
    "head-start": "head-start 0: workers=2 silver=1 points=3",
    "aaron-piles": "aaron-piles: 3 4 5 6 7",
    "play-on": "play-on: yes",
    "mark": "mark: resigned seat=1 move=40",
    "edition": "edition: standard-1",
    "moves": "moves:",
}
# The words of a key may be joined in any way, and its colon is optional.
_KEYS = tuple(_EXAMPLES)
_ANY_KEY = "|".join(f"({re.sub('[ -]', '[ _-]?', key)})" for key in _KEYS)
_KEY = re.compile(f"(?:{_ANY_KEY})(?![a-z]) ?[:=]? ?")
_SEAT_AND_VALUE = re.compile("([0-9]+) ?[:=]? ?(.*)")
_ANSWERS = {"": True, "yes": True, "true": True, "no": False, "false": False}


class _MalformedError(Exception):
    """A line does not have the shape that its key calls for."""


def key_of(folded: str) -> str | None:
    """The key that a folded line begins with."""
    found = _KEY.match(folded)
    return _KEYS[found.lastindex - 1] if found and found.lastindex else None


@dataclass
class Header:
    """What the lines before the moves have said so far."""

    length: int | None = None
    rules: int = _FIRST_RULES
    players: int | None = None
    seed: int | None = None
    edition: Edition | None = None
    options: Options = field(default_factory=Options)
    marks: list[Mark] = field(default_factory=list)
    seats: dict[int, Seat] = field(default_factory=dict)
    key_lines: dict[str, int] = field(default_factory=dict)
    """Where each key was stated that can be stated only once."""
    seat_lines: dict[int, int] = field(default_factory=dict)
    """The first line that names each seat, for when the game turns out to have no such seat."""

    def read(self, key: str, line: TextLine) -> None:
        """Take in a line that begins with `key`."""
        check_decoded(line.folded)
        value = _KEY.sub("", line.folded, count=1)
        try:
            if key == "mark":
                self._read_mark(value, line)
            elif key in ("seat", "head-start"):
                self._read_for_seat(key, value, line)
            else:
                self.state_once(key, line)
                self._read_for_game(key, value)
        except _MalformedError:
            text, example = excerpt(line.written), _EXAMPLES[key]
            sentence = f'cannot read "{text}"; write it like this: {example}'
            raise RecordError("record_malformed", sentence, text=text, example=example) from None

    def state_once(self, key: str, line: TextLine) -> None:
        """Refuse a second line for what can only be said once."""
        if self.key_lines.setdefault(key, line.number) != line.number:
            raise RecordError("record_repeats", f'"{key}" is stated twice', key=key)

    def record(self) -> Record:
        """The record that these lines describe, before any move."""
        players = self.players or len(self.seats)
        if not players or self.seed is None:
            example = _EXAMPLES["seed" if players else "players"]
            sentence = f'a line like "{example}" must come before the moves'
            raise RecordError("record_lacks", sentence, example=example)
        edition = self.edition or Edition.shipped(_FIRST_EDITION)
        return Record(
            Setup(self.rules, edition, self.options, players, self.seed),
            seats=tuple(self.seats.get(seat, Seat()) for seat in range(players)),
            marks=tuple(self.marks),
        )

    def _read_for_game(self, key: str, value: str) -> None:
        match key:
            case "burgundy record":
                _version(value, "format", FORMAT_VERSION)
            case "rules":
                self.rules = _version(value, "rules", newest_rules())
            case "length":
                self.length = _number(re.sub(" ?moves?$", "", value))
            case "players":
                self.players = _players(value)
            case "seed":
                self.seed = parse_seed(value)
            case "edition":
                self.edition = Edition.shipped(value.strip('"'))
            case "aaron-piles" if len(sizes := _words(value)) == ROUND_COUNT:
                self.options = replace(self.options, aaron_piles=tuple(map(_number, sizes)))
            case "play-on" if value in _ANSWERS:
                self.options = replace(self.options, play_on=_ANSWERS[value])
            case "moves" if not value:
                pass
            case _:
                raise _MalformedError

    def _read_for_seat(self, key: str, value: str, line: TextLine) -> None:
        found = _SEAT_AND_VALUE.fullmatch(value)
        if not found:
            raise _MalformedError
        number = _number(found[1])
        self._name_seat(number, line)
        self.state_once(f"{key} {number}", line)
        if key == "head-start":
            head_starts = [self.options.head_start(seat) for seat in range(MAX_PLAYERS)]
            head_starts[number] = _head_start(found[2])
            self.options = replace(self.options, head_starts=tuple(head_starts))
        elif seat := read_seat(line.written):
            self.seats[number] = seat
        else:
            raise _MalformedError

    def _read_mark(self, value: str, line: TextLine) -> None:
        plain, terms = _terms(value, ["seat", "move"])
        if not plain or plain[2:]:
            raise _MalformedError
        if "seat" in terms:
            self._name_seat(terms["seat"], line)
        detail = plain[1] if plain[1:] else None
        self.marks.append(Mark(plain[0], terms.get("seat"), terms.get("move"), detail))

    def _name_seat(self, seat: int, line: TextLine) -> None:
        check_seat(seat, self.players or MAX_PLAYERS)
        self.seat_lines.setdefault(seat, line.number)


def check_seat(seat: int, players: int) -> None:
    """Refuse a seat that the game does not have."""
    if seat >= players:
        sentence = f"there is no seat {seat}; seats are numbered from 0 to {players - 1}"
        raise RecordError("record_no_such_seat", sentence, seat=seat, last=players - 1)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise _MalformedError
    return int(text)


def _version(value: str, subject: str, newest: int) -> int:
    version = _number(value)
    if version < 1:
        raise _MalformedError
    if version > newest:
        sentence = f"{subject} version {version} needs a newer release; this one knows {newest}"
        raise RecordError(f"record_newer_{subject}", sentence, version=version, newest=newest)
    return version


def _players(value: str) -> int:
    players = _number(value)
    if not 1 <= players <= MAX_PLAYERS:
        sentence = f"a game has 1 to {MAX_PLAYERS} players, not {players}"
        raise RecordError("record_players", sentence, players=players, most=MAX_PLAYERS)
    return players


def _head_start(value: str) -> HeadStart:
    plain, terms = _terms(value, [term.name for term in fields(HeadStart)])
    if plain:
        raise _MalformedError
    return HeadStart(**terms)


def _words(value: str) -> list[str]:
    return re.sub(" ?= ?", "=", value).replace(",", " ").split()


def _terms(value: str, names: list[str]) -> tuple[list[str], dict[str, int]]:
    """The plain words of a line, and its `name=number` terms."""
    plain, terms = [], {}
    for word in _words(value):
        name, equals, amount = word.partition("=")
        if not equals:
            plain.append(word)
        elif name in names and name not in terms:
            terms[name] = _number(amount)
        else:
            raise _MalformedError
    return plain, terms
