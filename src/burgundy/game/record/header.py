"""Reads the lines of a record that come before its moves."""

import re
from collections.abc import Callable
from dataclasses import fields, replace

from burgundy.engine.rulings import newest_rules
from burgundy.engine.state import MAX_PLAYERS, ROUND_COUNT
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import RecordError, excerpt
from burgundy.game.options import HeadStart, Options
from burgundy.game.plain_text import fold, narrow, parse_seed, trim
from burgundy.game.record.marks import Mark
from burgundy.game.record.record import FORMAT_VERSION, Record, Seat
from burgundy.game.setup import Setup

# What a record that names no rules or edition means, in this release and in every later one.
_FIRST_RULES = 1
_FIRST_EDITION = "standard-1"

_KEY = re.compile(
    r"(?:(burgundy[ _-]?record|length|rules|players|seed|aaron[ _-]?piles|play[ _-]?on|mark|edition"
    r"|moves)|(seat|head[ _-]?start) ?(?:0*([0-9]{1,9}))?)(?![a-z]) ?[:=]? ?"
)
_EXAMPLES = {
    "burgundyrecord": "burgundy record 1",
    "length": "length: 90 moves",
    "rules": "rules: 1",
    "players": "players: 2",
    "seed": "seed: 7",
    "aaronpiles": "aaron-piles: 3 4 5 6 7",
    "playon": "play-on: yes",
    "mark": "mark: resigned seat=1 move=40",
    "edition": "edition: standard-1",
    "moves": "moves:",
    "seat": 'seat 0: "Red"',
    "headstart": "head-start 0: workers=2 silver=1 points=3",
}
_NUMBER = "[0-9]{1,9}"
_ANSWERS = {"": True, "yes": True, "true": True, "no": False, "false": False}

# Names are cut from the line as it was written, so these patterns know the wide forms themselves.
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|＂.*?＂|[“”].*?[“”]|「.*?」|『.*?』)"""
_COMMENT = r"(?:\s*[#＃].*)?"
_BOT = rf"[bBｂＢ][oOｏＯ][tTｔＴ]\s+(?P<bot>{_QUOTED}|[^\s#＃]+)"
_SEAT_KEY = re.compile(r"\D+\d+\s*[:：=＝]?")
_SEAT = re.compile(rf"(?P<name>{_QUOTED})?\s*(?:{_BOT})?{_COMMENT}")
_NAME_COMMENT = re.compile(r"\s[#＃]")
_LONGEST_SEAT_LINE = 1000


class _MalformedError(Exception):
    """A line does not have the shape that its key calls for."""


class Header:
    """What the lines before the moves have said so far."""

    def __init__(self) -> None:
        self.has_heading = False
        self.length: int | None = None
        self.rules = _FIRST_RULES
        self.players: int | None = None
        self.seed: int | None = None
        self.edition: Edition | None = None
        self.options = Options()
        self.marks: list[Mark] = []
        self.seats: dict[int, Seat] = {}
        # The first line that names each seat, for when the game turns out to have no such seat.
        self.seat_lines: dict[int, int] = {}
        self._stated: set[str] = set()
        self._line = 0

    @staticmethod
    def key_of(folded: str) -> str | None:
        """The key that a folded line begins with, without its spaces or hyphens."""
        found = _KEY.match(folded)
        return re.sub("[^a-z]", "", found[1] or found[2]) if found else None

    def read(self, line: int, written: str, folded: str) -> None:
        """Take in a line that begins with a key."""
        found, key = _KEY.match(folded), self.key_of(folded)
        assert found and key
        self._line = line
        if key != "mark":
            self.state_once(f"{found[1] or found[2]} {found[3] or ''}".strip())
        value = folded[found.end() :]
        try:
            if key == "seat":
                self.seats[self._seat_number(found[3] or "")] = _seat(written)
            elif key == "headstart":
                self._read_head_start(self._seat_number(found[3] or ""), value)
            else:
                _READERS[key](self, value)
        except _MalformedError:
            text, example = excerpt(written.strip()), _EXAMPLES[key]
            sentence = f'cannot read "{text}"; write it like this: {example}'
            raise RecordError("record_malformed", sentence, text=text, example=example) from None

    def state_once(self, key: str) -> None:
        """Refuse a second line for what can only be said once."""
        plain_key = re.sub(r"[\W_]", "", key)
        if plain_key in self._stated:
            raise RecordError("record_repeats", f'"{key}" is stated twice', key=key)
        self._stated.add(plain_key)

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

    def _seat_number(self, text: str) -> int:
        seat = _number(text)
        if seat >= MAX_PLAYERS:
            raise no_such_seat(seat, MAX_PLAYERS)
        self.seat_lines.setdefault(seat, self._line)
        return seat

    def _read_heading(self, value: str) -> None:
        _check_version("record_newer_format", "format", _number(value), FORMAT_VERSION)
        self.has_heading = True

    def _read_rules(self, value: str) -> None:
        self.rules = _number(value)
        _check_version("record_newer_rules", "rules", self.rules, newest_rules())

    def _read_length(self, value: str) -> None:
        self.length = _number(re.sub(" ?moves?$", "", value))

    def _read_players(self, value: str) -> None:
        self.players = _number(value)
        if not 1 <= self.players <= MAX_PLAYERS:
            sentence = f"a game has 1 to {MAX_PLAYERS} players, not {self.players}"
            raise RecordError("record_players", sentence, players=self.players, most=MAX_PLAYERS)

    def _read_seed(self, value: str) -> None:
        self.seed = parse_seed(value)

    def _read_edition(self, value: str) -> None:
        self.edition = Edition.shipped(value.strip('"'))

    def _read_aaron_piles(self, value: str) -> None:
        piles = tuple(_number(size) for size in value.replace(",", " ").split())
        if len(piles) != ROUND_COUNT:
            raise _MalformedError
        self.options = replace(self.options, aaron_piles=piles)

    def _read_play_on(self, value: str) -> None:
        if value not in _ANSWERS:
            raise _MalformedError
        self.options = replace(self.options, play_on=_ANSWERS[value])

    def _read_head_start(self, seat: int, value: str) -> None:
        plain, terms = _terms(value, [term.name for term in fields(HeadStart)])
        if plain:
            raise _MalformedError
        head_starts = list(self.options.head_starts)
        head_starts += [HeadStart()] * (seat + 1 - len(head_starts))
        head_starts[seat] = HeadStart(**terms)
        self.options = replace(self.options, head_starts=tuple(head_starts))

    def _read_mark(self, value: str) -> None:
        plain, terms = _terms(value, ["seat", "move"])
        if not plain or plain[2:]:
            raise _MalformedError
        if "seat" in terms:
            self._seat_number(str(terms["seat"]))
        detail = plain[1] if plain[1:] else None
        self.marks.append(Mark(plain[0], terms.get("seat"), terms.get("move"), detail))

    def _read_moves_title(self, value: str) -> None:
        if value:
            raise _MalformedError


_READERS: dict[str, Callable[[Header, str], None]] = {
    "burgundyrecord": Header._read_heading,
    "length": Header._read_length,
    "rules": Header._read_rules,
    "players": Header._read_players,
    "seed": Header._read_seed,
    "edition": Header._read_edition,
    "aaronpiles": Header._read_aaron_piles,
    "playon": Header._read_play_on,
    "mark": Header._read_mark,
    "moves": Header._read_moves_title,
}


def no_such_seat(seat: int, players: int) -> RecordError:
    """The error for a line about a seat that the game does not have."""
    sentence = f"there is no seat {seat}; seats are numbered from 0 to {players - 1}"
    return RecordError("record_no_such_seat", sentence, seat=seat, last=players - 1)


def _check_version(code: str, subject: str, version: int, newest: int) -> None:
    if version < 1:
        raise _MalformedError
    if version > newest:
        sentence = f"{subject} version {version} needs a newer release; this one knows {newest}"
        raise RecordError(code, sentence, version=version, newest=newest)


def _number(text: str) -> int:
    if not re.fullmatch(_NUMBER, text):
        raise _MalformedError
    return int(text)


def _terms(value: str, names: list[str]) -> tuple[list[str], dict[str, int]]:
    """The plain words of a line, and its `name=number` terms."""
    plain, terms = [], {}
    for word in re.sub(" ?= ?", "=", value).replace(",", " ").split():
        name, equals, amount = word.partition("=")
        if not equals:
            plain.append(word)
        elif name in names and name not in terms:
            terms[name] = _number(amount)
        else:
            raise _MalformedError
    return plain, terms


def _seat(written: str) -> Seat:
    key = _SEAT_KEY.match(written)
    if not key or len(written) > _LONGEST_SEAT_LINE:
        raise _MalformedError
    value = trim(written[key.end() :])
    if found := _SEAT.fullmatch(value):
        name, bot = found["name"], found["bot"]
        if bot:
            bot = _unquoted(bot) if re.fullmatch(_QUOTED, bot) else fold(bot)
        return Seat(name and _unquoted(name), bot)
    if narrow(value).startswith('"'):
        raise _MalformedError
    return Seat(_NAME_COMMENT.split(value)[0])


def _unquoted(quoted: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", quoted[1:-1])
