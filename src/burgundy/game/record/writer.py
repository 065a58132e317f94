"""Writes a record as text."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from burgundy.game.edition.toml_text import edition_to_toml
from burgundy.game.lines import fill
from burgundy.game.options import Options
from burgundy.game.record.record import FORMAT_VERSION, Record, Seat

HEADING = "burgundy record"
CLOSING = "end of record"
EDITION_OPENING = "begin edition"
EDITION_CLOSING = "end of edition"
PLAIN_BOT_NAME = re.compile(r"[a-z][a-z0-9_-]*")


def write_record(record: Record) -> str:
    """The text of `record`. Each turn begins a line."""
    # The length precedes all that a game needs, so no shortened copy can pass for a typed record.
    lines = [
        f"{HEADING} {FORMAT_VERSION}",
        f"length: {len(record.moves)} moves",
        f"rules: {record.setup.rules}",
        f"players: {record.setup.players}",
        *_seat_lines(record.seats),
        f"seed: {record.setup.seed}",
        *_option_lines(record.setup.options),
        *(f"mark: {mark}" for mark in record.marks),
        *_edition_lines(record),
        "",
        *_turn_lines(record.moves),
        CLOSING,
    ]
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _seat_lines(seats: tuple[Seat, ...]) -> Iterator[str]:
    for number, seat in enumerate(seats):
        parts = [_quoted(seat.name)] if seat.name else []
        if seat.bot:
            parts += ["bot", seat.bot if PLAIN_BOT_NAME.fullmatch(seat.bot) else _quoted(seat.bot)]
        if parts:
            yield f"seat {number}: {' '.join(parts)}"


def _option_lines(options: Options) -> Iterator[str]:
    for seat, head_start in enumerate(options.head_starts):
        if terms := [f"{name}={amount}" for name, amount in asdict(head_start).items() if amount]:
            yield f"head-start {seat}: {' '.join(terms)}"
    if options.aaron_piles != Options().aaron_piles:
        yield f"aaron-piles: {' '.join(map(str, options.aaron_piles))}"
    if options.play_on:
        yield "play-on: yes"


def _edition_lines(record: Record) -> list[str]:
    if record.setup.edition.is_shipped:
        return [f"edition: {record.setup.edition.name}"]
    toml = edition_to_toml(record.setup.edition.to_dict(), comments=False)
    return [EDITION_OPENING, *filter(None, toml.split("\n")), EDITION_CLOSING]


def _turn_lines(moves: tuple[str, ...]) -> Iterator[str]:
    turn: list[str] = []
    for count, move in enumerate(moves, start=1):
        if move == "end" or count == len(moves):
            yield from fill([*turn, move])
            turn = []
        else:
            turn.append(f"{move},")
