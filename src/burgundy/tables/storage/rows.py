"""A table as rows of the database, and back."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, get_args

from sqlalchemy import Row

from burgundy.game.difficulties import difficulty_of
from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml
from burgundy.game.names import ROUNDS
from burgundy.game.options import Options
from burgundy.game.record.marks import Mark
from burgundy.game.seeds import checked_seed
from burgundy.game.setup import FromPosition, Setup
from burgundy.match.match import Match, MatchSeat
from burgundy.match.progress import Progress
from burgundy.tables.storage.bot_leases import lease_end
from burgundy.tables.table import Kind, Owner, Table

_LASTING_FIELDS = (
    "id",
    "kind",
    "creator_id",
    "shared",
    "hints_allowed",
    "daily_date",
    "source_id",
    "created_at",
)
_CHANGING_FIELDS = ("invite", "rematch_id", "errand", "version", "revision", "updated_at")
_NOBODY = {"visitor_id": None, "token_hash": None, "invited": False, "player_id": None}
_EDITIONS_KEPT = 16


def table_row(table: Table) -> dict[str, Any]:
    """Every column of a new table."""
    match, setup = table.match, table.match.setup
    return {
        **{name: getattr(table, name) for name in _LASTING_FIELDS},
        "rules": setup.rules,
        "edition": _edition_text(setup.edition),
        "options": json.dumps(setup.options.to_dict()),
        "players": setup.players,
        "seed": str(setup.seed),
        "position": "\n".join(setup.origin.lines)
        if isinstance(setup.origin, FromPosition)
        else None,
        "difficulty": difficulty_of(setup.options) if setup.players == 1 else None,
        "open_hands": match.open_hands,
        "practice": match.practice,
        "chosen_seed": match.chosen_seed,
        **changing_columns(table),
    }


def changing_columns(table: Table) -> dict[str, Any]:
    """The columns that play can change."""
    match = table.match
    public = match.game if table.over else match.progress.settled
    aaron_score = public.aaron_score()
    return {
        **{name: getattr(table, name) for name in _CHANGING_FIELDS},
        "moves": "\n".join(match.progress.moves),
        "marks": json.dumps([mark.to_dict() for mark in match.marks]),
        "bot_due_at": lease_end() if table.bot_to_move else None,
        "ended": table.ended,
        "over": table.over,
        "round": ROUNDS.index(public.view(None).round),
        "to_move": table.to_move,
        "aaron_score": aaron_score.total if aaron_score else None,
        "hinted": match.hinted,
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    """Every column of each seat."""
    by_seat = zip(table.match.seats, table.owners, table.results, strict=True)
    return [
        {
            "table_id": table.id,
            "number": number,
            "name": seat.name,
            "bot": seat.bot,
            "stand_in": seat.stand_in,
            "resigned": seat.resigned,
            **(asdict(owner) if owner else _NOBODY),
            **asdict(result),
        }
        for number, (seat, owner, result) in enumerate(by_seat)
    ]


def read_table(rows: Sequence[Row[Any]], earlier: Table | None) -> Table:
    """Rebuild a table from its row joined to each seat's. An earlier state saves the replay."""
    row = rows[0]
    if row.players != len(rows) or row.kind not in get_args(Kind):
        raise ValueError("the table's rows do not fit together")
    progress = earlier.match.progress if earlier else Progress.start(_read_setup(row))
    match = Match(
        progress.moved_to(row.moves.splitlines()),
        seats=tuple(map(_read_seat, rows)),
        marks=tuple(map(Mark.from_dict, json.loads(row.marks))),
    )
    return Table(
        **{name: getattr(row, name) for name in (*_LASTING_FIELDS, *_CHANGING_FIELDS)},
        match=match,
        owners=tuple(map(_read_owner, rows)),
    )


def corrected_edition(text: str) -> str | None:
    """The name of a row's edition, unless it is shipped. Opening the table tells of damage."""
    try:
        edition = _read_edition(text)
    except (ValueError, TypeError):
        return None
    return None if edition.is_shipped else edition.name


def _read_setup(row: Row[Any]) -> Setup:
    options = Options.from_dict(json.loads(row.options))
    seed = checked_seed(int(row.seed))
    origin = seed if row.position is None else FromPosition(tuple(row.position.split("\n")), seed)
    return Setup(row.rules, _read_edition(row.edition), options, row.players, origin)


def _edition_text(edition: Edition) -> str:
    return (
        edition.name if edition.is_shipped else edition_to_toml(edition.to_dict(), comments=False)
    )


@lru_cache(_EDITIONS_KEPT)
def _read_edition(text: str) -> Edition:
    return Edition.from_toml(text) if "\n" in text else Edition.shipped(text)


def _read_seat(row: Row[Any]) -> MatchSeat:
    is_open = row.bot is None and row.visitor_id is None
    return MatchSeat(row.name, row.bot, is_open, row.stand_in, row.resigned)


def _read_owner(row: Row[Any]) -> Owner | None:
    if not row.visitor_id:
        return None
    return Owner(row.visitor_id, row.token_hash, row.invited, row.player_id)
