"""The lines that say which box a game is played with. Records and positions share them."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from burgundy.engine.rulings import newest_rules
from burgundy.engine.state import MAX_PLAYERS
from burgundy.game.box import Box, open_box
from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml, line_of_key, tables_in
from burgundy.game.errors import BurgundyError, EditionError
from burgundy.game.lines import AtLine, MalformedLineError, TextLine, read_number
from burgundy.game.options import OPTIONS, PRINTED_RULES, Option, Options, changed_in

EDITION_OPENING = "begin edition"
EDITION_CLOSING = "end of edition"
_OPTION_OF = {option.key: option for option in OPTIONS}
BOX_EXAMPLES = {
    "rules": "rules: 1",
    "players": "players: 2",
    **{option.key: option.line(option.example) for option in OPTIONS},
    "edition": "edition: standard-1",
}

# What a text that names no rules or edition means, in this release and in every later one.
_FIRST_RULES = 1
_FIRST_EDITION = "standard-1"
_SEAT_AND_VALUE = re.compile("([0-9]+) ?[:=]? ?(.*)")
_STATEMENTS_KEPT = 256
_stated = lru_cache(_STATEMENTS_KEPT)(Option.stated)


@dataclass
class BoxLines:
    """What such lines have said so far."""

    rules: int = _FIRST_RULES
    players: int | None = None
    edition: Edition | None = None
    options: Options = PRINTED_RULES
    key_lines: dict[str, int] = field(default_factory=dict)
    """Where each key was stated that can be stated only once."""
    seat_lines: dict[int, int] = field(default_factory=dict)
    """The first line that names each seat, for when the game turns out to have no such seat."""

    def read_box_line(self, key: str, value: str, line: TextLine) -> None:
        """Take in a line whose key is one of `BOX_EXAMPLES`."""
        option = _OPTION_OF.get(key)
        if option and option.by_seat:
            seat, value = self.for_seat(key, value, line)
            self.options = _stated(option, self.options, value, seat)
            return
        self.state_once(key, line)
        match key:
            case "rules":
                self.rules = read_version(value, "rules", newest_rules())
            case "players":
                self.players = _players(value)
            case "edition":
                self.edition = Edition.shipped(value.strip('"'))
            case _:
                self.options = _stated(_OPTION_OF[key], self.options, value)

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
    """A line for each option that is not as printed."""
    for option in changed_in(options):
        yield from option.lines(options)


def edition_lines(edition: Edition) -> list[str]:
    if edition.is_shipped:
        return [f"edition: {edition.name}"]
    toml = edition_to_toml(edition.to_dict(), comments=False)
    return [EDITION_OPENING, *filter(None, toml.split("\n")), EDITION_CLOSING]


def _check_seat(seat: int, players: int) -> None:
    """Refuse a seat that the game does not have."""
    if seat >= players:
        raise BurgundyError("record_no_such_seat", seat=seat, last=players - 1)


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
