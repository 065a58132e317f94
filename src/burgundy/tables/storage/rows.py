"""A table as rows of the database, and back."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Text, bindparam, select

from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml
from burgundy.game.names import ROUNDS
from burgundy.game.options import Options
from burgundy.game.record.marks import Mark
from burgundy.game.seeds import checked_seed
from burgundy.game.setup import FromPosition, Setup
from burgundy.match.challenge import ScoreToBeat
from burgundy.match.match import Match, MatchSeat
from burgundy.match.playthrough import Playthrough
from burgundy.tables.errors import Invalid
from burgundy.tables.modes.casual import CASUAL
from burgundy.tables.modes.mode import Mode, mode_of
from burgundy.tables.storage.bot_leases import BOT_LEASE
from burgundy.tables.storage.schema import listings, seats, tables
from burgundy.tables.table import Owner, Table

Row = Mapping[Any, Any]

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)
"""What reading a damaged row may raise."""

_LASTING_FIELDS = ("id", "creator_id", "shared", "hints_allowed", "created_at")
_CHANGING_FIELDS = ("invite", "rematch_id", "version", "revision", "updated_at")
_NOBODY = vars(Owner("", "")) | {"visitor_id": None, "token_hash": None}
_TEXTS_KEPT = 256
_IDS = bindparam("ids", type_=Text, expanding=True)
_READ_TABLES = select(tables).where(tables.c.id.in_(_IDS))
_READ_SEATS = select(seats).where(seats.c.table_id.in_(_IDS)).order_by(seats.c.number)
_READ_LISTINGS = select(listings).where(listings.c.table_id.in_(_IDS))


@dataclass(frozen=True)
class TableRows:
    """A table as it is stored. It is small, and needs no replay."""

    table: Row
    seats: Sequence[Row]
    listed_for: frozenset[str]

    @classmethod
    def of(cls, table: Table) -> "TableRows":
        setup = table.match.setup
        position = setup.origin.lines if isinstance(setup.origin, FromPosition) else None
        row = {
            **{name: getattr(table, name) for name in _LASTING_FIELDS},
            "mode": table.mode.key,
            "rules": setup.rules,
            "edition": edition_text(setup.edition),
            "options": json.dumps(setup.options.to_dict()),
            "players": setup.players,
            "seed": str(setup.seed),
            "position": position and "\n".join(position),
            **changing_columns(table),
        }
        return cls(row, seat_rows(table), table.listed_for)

    def under(self, table_id: str) -> "TableRows":
        """The same with another id."""
        seats = [{**seat, "table_id": table_id} for seat in self.seats]
        return TableRows({**self.table, "id": table_id}, seats, self.listed_for)

    def read(self, earlier: Table | None = None) -> Table:
        """Raises one of `UNREADABLE`. An earlier state of the table saves the replay."""
        row = self.table
        if row["players"] != len(self.seats):
            raise ValueError("the table's rows do not fit together")
        playthrough = earlier.match.playthrough if earlier else Playthrough.start(_read_setup(row))
        match = Match(
            playthrough.moved_to(row["moves"].splitlines()),
            seats=tuple(map(_read_seat, self.seats)),
            marks=read_marks(row["marks"]),
        )
        mode = read_mode(row["mode"])
        return Table(
            **{name: row[name] for name in (*_LASTING_FIELDS, *_CHANGING_FIELDS)},
            mode=mode if mode.fits(match.setup) else CASUAL,
            match=match,
            owners=tuple(map(_read_owner, self.seats)),
            listed_for=self.listed_for,
            to_beat=read_to_beat(row),
        )


def fetch_tables(connection: Connection, table_ids: Iterable[str]) -> list[TableRows]:
    """Those that are there, in that order. Each row is as new as its table's, or newer."""
    ids = {"ids": list(table_ids)}
    found = {row["id"]: row for row in connection.execute(_READ_TABLES, ids).mappings()}
    seats_at: dict[str, list[Row]] = {table_id: [] for table_id in ids["ids"]}
    listed_for: dict[str, set[str]] = {table_id: set() for table_id in ids["ids"]}
    for seat in connection.execute(_READ_SEATS, ids).mappings():
        seats_at[seat["table_id"]].append(seat)
    for listing in connection.execute(_READ_LISTINGS, ids):
        listed_for[listing.table_id].add(listing.visitor_id)
    return [
        TableRows(found[table_id], seats_at[table_id], frozenset(listed_for[table_id]))
        for table_id in ids["ids"]
        if table_id in found and seats_at[table_id]
    ]


def changing_columns(table: Table) -> dict[str, Any]:
    """The columns that play can change."""
    match, to_beat = table.match, table.to_beat
    aaron = table.public.aaron
    return {
        **{name: getattr(table, name) for name in _CHANGING_FIELDS},
        "moves": "\n".join(match.playthrough.moves),
        "marks": _marks_text(match.marks),
        "to_beat": to_beat and to_beat.score,
        "challenger": to_beat and to_beat.name,
        "bot_due_at": table.updated_at + BOT_LEASE if table.bot_to_move else None,
        "over": table.over,
        "round": ROUNDS.index(table.round),
        "to_move": table.to_move,
        "aaron_score": aaron.score.total if aaron else None,
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    by_seat = zip(table.match.seats, table.owners, table.placings, strict=True)
    return [
        {
            "table_id": table.id,
            "number": number,
            "name": seat.name,
            "bot": seat.bot,
            "stand_in": seat.stand_in,
            "resigned": seat.resigned,
            "declined_by": seat.declined_by,
            **(vars(owner) if owner else _NOBODY),
            **vars(placing),
        }
        for number, (seat, owner, placing) in enumerate(by_seat)
    ]


def read_mode(key: str) -> Mode:
    """A game of a stage or puzzle that this release lacks is an ordinary one."""
    try:
        return mode_of(key)
    except Invalid:
        return CASUAL


def read_to_beat(row: Row) -> ScoreToBeat | None:
    return None if row["to_beat"] is None else ScoreToBeat(row["to_beat"], row["challenger"])


@lru_cache(_TEXTS_KEPT)
def read_marks(text: str) -> tuple[Mark, ...]:
    return tuple(map(Mark.from_dict, json.loads(text)))


@lru_cache(_TEXTS_KEPT)
def read_options(text: str) -> Options:
    return Options.from_dict(json.loads(text))


@lru_cache(_TEXTS_KEPT)
def read_edition(text: str) -> Edition:
    return Edition.from_toml(text) if "\n" in text else Edition.shipped(text)


def edition_text(edition: Edition) -> str:
    if edition.is_shipped:
        return edition.name
    return edition_to_toml(edition.to_dict(), comments=False)


@lru_cache(_TEXTS_KEPT)
def _marks_text(marks: tuple[Mark, ...]) -> str:
    return json.dumps([mark.to_dict() for mark in marks])


def _read_setup(row: Row) -> Setup:
    seed, position = checked_seed(int(row["seed"])), row["position"]
    origin = seed if position is None else FromPosition(tuple(position.split("\n")), seed)
    edition, options = read_edition(row["edition"]), read_options(row["options"])
    return Setup(row["rules"], edition, options, row["players"], origin)


def _read_seat(row: Row) -> MatchSeat:
    is_open = row["bot"] is None and row["visitor_id"] is None
    return MatchSeat(
        row["name"], row["bot"], is_open, row["stand_in"], row["resigned"], row["declined_by"]
    )


def _read_owner(row: Row) -> Owner | None:
    return Owner(**{name: row[name] for name in _NOBODY}) if row["visitor_id"] else None
