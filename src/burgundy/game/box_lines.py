"""The lines that say which box a game is played with. Records and positions share them."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields, replace

from burgundy.engine.rulings import newest_rules
from burgundy.engine.state import MAX_PLAYERS, ROUND_COUNT
from burgundy.game.box import Box, open_box
from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml, line_of_key, tables_in
from burgundy.game.errors import BurgundyError, EditionError, excerpt
from burgundy.game.lines import AtLine, TextLine
from burgundy.game.options import HeadStart, Options
from burgundy.game.plain_text import check_decoded

EDITION_OPENING = "begin edition"
EDITION_CLOSING = "end of edition"
BOX_EXAMPLES = {
    "rules": "rules: 1",
    "players": "players: 2",
    "head-start": "head-start 0: workers=2 silver=1 points=3",
    "aaron-piles": "aaron-piles: 3 4 5 6 7",
    "play-on": "play-on: yes",
    "edition": "edition: standard-1",
}

# What a text that names no rules or edition means, in this release and in every later one.
_FIRST_RULES = 1
_FIRST_EDITION = "standard-1"
_SEAT_AND_VALUE = re.compile("([0-9]+) ?[:=]? ?(.*)")
_ANSWERS = {"": True, "yes": True, "true": True, "no": False, "false": False}


class MalformedLineError(Exception):
    """A line does not have the shape that its key calls for."""


class Keys:
    """The keys of a format, each with an example. Their words may be joined in any way."""

    def __init__(self, examples: Mapping[str, str]) -> None:
        self.examples = examples
        self._longest_first = sorted(examples, key=len, reverse=True)
        any_key = "|".join(f"({re.sub('[ -]', '[ _-]?', key)})" for key in self._longest_first)
        self._pattern = re.compile(f"(?:{any_key})(?![a-z]) ?[:=]? ?")

    def of(self, folded: str) -> str | None:
        """The key that a folded line begins with."""
        found = self._pattern.match(folded)
        return self._longest_first[found.lastindex - 1] if found and found.lastindex else None

    def value(self, folded: str) -> str:
        """What follows a line's key, and its optional colon."""
        return self._pattern.sub("", folded, count=1)

    @contextmanager
    def explaining(self, key: str, line: TextLine) -> Iterator[None]:
        """Turn a `MalformedLineError` into an error that shows how the line is written."""
        check_decoded(line.folded)
        try:
            yield
        except MalformedLineError:
            text, example = excerpt(line.written), self.examples[key]
            raise BurgundyError("record_malformed", text=text, example=example) from None


@dataclass
class BoxLines:
    """What such lines have said so far."""

    rules: int = _FIRST_RULES
    players: int | None = None
    edition: Edition | None = None
    options: Options = field(default_factory=Options)
    key_lines: dict[str, int] = field(default_factory=dict)
    """Where each key was stated that can be stated only once."""
    seat_lines: dict[int, int] = field(default_factory=dict)
    """The first line that names each seat, for when the game turns out to have no such seat."""

    def read_box_line(self, key: str, value: str, line: TextLine) -> None:
        """Take in a line whose key is one of `BOX_EXAMPLES`."""
        if key == "head-start":
            seat, terms = self.for_seat(key, value, line)
            head_starts = [self.options.head_start(each) for each in range(MAX_PLAYERS)]
            head_starts[seat] = _head_start(terms)
            self.options = replace(self.options, head_starts=tuple(head_starts))
            return
        self.state_once(key, line)
        match key:
            case "rules":
                self.rules = read_version(value, "rules", newest_rules())
            case "players":
                self.players = _players(value)
            case "edition":
                self.edition = Edition.shipped(value.strip('"'))
            case "aaron-piles":
                self.options = replace(self.options, aaron_piles=read_pile_sizes(value))
            case "play-on":
                self.options = replace(self.options, play_on=read_yes(value))

    def read_edition(self, opening: TextLine, unread: deque[TextLine], at_line: AtLine) -> None:
        """Take an edition's lines, after the one that opens it."""
        with at_line(opening.number):
            self.state_once("edition", opening)
            block = take_block(unread, EDITION_OPENING, EDITION_CLOSING)
        tables = tables_in(block, at_line)
        try:
            self.edition = Edition.from_dict(tables)
        except EditionError as error:
            with at_line((line_of_key(error.params["key"], block) or opening).number):
                raise

    def state_once(self, key: str, line: TextLine) -> None:
        """Refuse a second line for what can only be said once."""
        if self.key_lines.setdefault(key, line.number) != line.number:
            raise BurgundyError("record_repeats", key=key)

    def for_seat(self, key: str, value: str, line: TextLine) -> tuple[int, str]:
        """The seat that a value begins with, and the rest of it."""
        found = _SEAT_AND_VALUE.fullmatch(value)
        if not found:
            raise MalformedLineError
        seat = read_number(found[1])
        self.name_seat(seat, line)
        self.state_once(f"{key} {seat}", line)
        return seat, found[2]

    def name_seat(self, seat: int, line: TextLine) -> None:
        _check_seat(seat, self.players or MAX_PLAYERS)
        self.seat_lines.setdefault(seat, line.number)

    def box(self, players: int, at_line: AtLine) -> Box:
        """The box, once it is known that every seat that was named is there."""
        for seat, line in self.seat_lines.items():
            with at_line(line):
                _check_seat(seat, players)
        edition = self.edition or Edition.shipped(_FIRST_EDITION)
        return open_box(players, edition, self.options, self.rules)


def take_block(unread: deque[TextLine], opening: str, closing: str) -> list[TextLine]:
    """Take the lines up to a closing one, and that too."""
    block = []
    while unread and unread[0].folded != closing:
        block.append(unread.popleft())
    if not unread:
        raise BurgundyError("record_open_edition", opening=opening, closing=closing)
    unread.popleft()
    return block


def option_lines(options: Options) -> Iterator[str]:
    for seat, head_start in enumerate(options.head_starts):
        if terms := [f"{name}={amount}" for name, amount in asdict(head_start).items() if amount]:
            yield f"head-start {seat}: {' '.join(terms)}"
    if options.aaron_piles != Options().aaron_piles:
        yield f"aaron-piles: {' '.join(map(str, options.aaron_piles))}"
    if options.play_on:
        yield "play-on: yes"


def edition_lines(edition: Edition) -> list[str]:
    if edition.is_shipped:
        return [f"edition: {edition.name}"]
    toml = edition_to_toml(edition.to_dict(), comments=False)
    return [EDITION_OPENING, *filter(None, toml.split("\n")), EDITION_CLOSING]


def read_yes(value: str) -> bool:
    if value not in _ANSWERS:
        raise MalformedLineError
    return _ANSWERS[value]


def read_pile_sizes(value: str) -> tuple[int, ...]:
    sizes = read_words(value)
    if len(sizes) != ROUND_COUNT:
        raise MalformedLineError
    return tuple(map(read_number, sizes))


def _check_seat(seat: int, players: int) -> None:
    """Refuse a seat that the game does not have."""
    if seat >= players:
        raise BurgundyError("record_no_such_seat", seat=seat, last=players - 1)


def read_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise MalformedLineError
    return int(text)


def read_version(value: str, subject: str, newest: int) -> int:
    version = read_number(value)
    if version < 1:
        raise MalformedLineError
    if version > newest:
        raise BurgundyError(f"record_newer_{subject}", version=version, newest=newest)
    return version


def _players(value: str) -> int:
    players = read_number(value)
    if not 1 <= players <= MAX_PLAYERS:
        raise BurgundyError("record_players", players=players, most=MAX_PLAYERS)
    return players


def _head_start(value: str) -> HeadStart:
    plain, terms = read_terms(value, [term.name for term in fields(HeadStart)])
    if plain:
        raise MalformedLineError
    return HeadStart(**terms)


def read_words(value: str) -> list[str]:
    return re.sub(" ?= ?", "=", value).replace(",", " ").split()


def read_terms(value: str, names: list[str]) -> tuple[list[str], dict[str, int]]:
    """The plain words of a line, and its `name=number` terms."""
    plain, terms = [], {}
    for word in read_words(value):
        name, equals, amount = word.partition("=")
        if not equals:
            plain.append(word)
        elif name in names and name not in terms:
            terms[name] = read_number(amount)
        else:
            raise MalformedLineError
    return plain, terms
