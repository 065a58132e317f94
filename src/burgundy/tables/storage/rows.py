"""A table as rows of the database, and back."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from sqlalchemy import Row

from burgundy.game.difficulties import difficulty_of
from burgundy.game.edition.edition import Edition
from burgundy.game.edition.toml_text import edition_to_toml
from burgundy.game.game import Game
from burgundy.game.names import ROUNDS
from burgundy.game.options import Options
from burgundy.game.record.marks import Mark
from burgundy.match.progress import Progress
from burgundy.tables.results import results
from burgundy.tables.table import Seat, Table

BOT_LEASE = 5.0
"""Seconds for which a bot's turn is left to the worker that last took it up."""

_LASTING_FIELDS = (
    "id",
    "kind",
    "creator_id",
    "shared",
    "invite",
    "open_hands",
    "hints_allowed",
    "daily_date",
    "source_id",
    "created_at",
)
_CHANGING_FIELDS = ("rematch_id", "ended", "version", "revision", "updated_at")
_SEAT_FIELDS = ("number", "name", "bot", "stand_in", "visitor_id", "token_hash", "resigned")


def table_row(table: Table) -> dict[str, Any]:
    """Every column of a new table."""
    game = table.game
    edition = game.edition
    return {
        **{name: getattr(table, name) for name in _LASTING_FIELDS},
        "rules": game.setup.rules,
        "edition": edition.name
        if edition.is_shipped
        else edition_to_toml(edition.to_dict(), comments=False),
        "options": json.dumps(game.options.to_dict()),
        "seed": str(game.seed),
        "players": game.players,
        "difficulty": difficulty_of(game.options) if game.players == 1 else None,
        "practice": table.practice,
        "chosen_seed": table.chosen_seed,
        **changing_columns(table),
    }


def changing_columns(table: Table) -> dict[str, Any]:
    """The columns that play can change."""
    public = table.game if table.over else table.progress.settled
    aaron_score = public.aaron_score()
    return {
        **{name: getattr(table, name) for name in _CHANGING_FIELDS},
        "moves": "\n".join(table.progress.moves),
        "marks": json.dumps([mark.to_dict() for mark in table.marks]),
        "bot_due_at": time.time() + BOT_LEASE if table.bot_to_move else None,
        "over": table.over,
        "round": ROUNDS.index(public.view(None).round),
        "to_move": table.to_move,
        "aaron_score": aaron_score.total if aaron_score else None,
        "hinted": table.hinted,
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    """Every column of each seat."""
    return [
        {**asdict(seat), **asdict(result), "bot_seed": str(seat.bot_seed), "table_id": table.id}
        for seat, result in zip(table.seats, results(table), strict=True)
    ]


def read_table(rows: Sequence[Row[Any]], earlier: Table | None) -> Table:
    """Rebuild a table from its row joined to each seat's. An earlier state saves the replay."""
    row = rows[0]
    if row.players != len(rows):
        raise ValueError(f"rules {row.rules} with {len(rows)} of {row.players} seats")
    progress = earlier.progress if earlier else _deal(row)
    return Table(
        **{name: getattr(row, name) for name in (*_LASTING_FIELDS, *_CHANGING_FIELDS)},
        seats=tuple(map(_read_seat, rows)),
        marks=tuple(map(Mark.from_dict, json.loads(row.marks))),
        progress=progress.moved_to(row.moves.splitlines()),
    )


def _deal(row: Row[Any]) -> Progress:
    options = Options.from_dict(json.loads(row.options))
    edition = _read_edition(row.edition)
    return Progress.start(Game(row.players, int(row.seed), edition=edition, options=options))


@lru_cache(maxsize=16)
def _read_edition(text: str) -> Edition:
    return Edition.from_toml(text) if "\n" in text else Edition.shipped(text)


def _read_seat(row: Row[Any]) -> Seat:
    return Seat(**{name: getattr(row, name) for name in _SEAT_FIELDS}, bot_seed=int(row.bot_seed))
