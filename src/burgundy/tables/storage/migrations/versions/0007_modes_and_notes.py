"""A table has one mode. Progress, daily tries and reviews become a player's notes."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, RowMapping, Text, false, text

from burgundy.tables.storage.migrations import format_6

revision = "0007"
down_revision = "0006"

_GAMES = "SELECT id, kind, errand, daily_date, seed, marks FROM tables"
_SET_GAME = """
    UPDATE tables SET mode = :mode, to_beat = :to_beat, challenger = :challenger, marks = :marks
    WHERE id = :id
"""
_PLAYERS_SEATS = """
    SELECT seats.*, mode, seed, created_at, updated_at, tables.over, practice
    FROM seats JOIN tables ON tables.id = seats.table_id
    WHERE visitor_id IS NOT NULL AND player_id IS NOT NULL AND position IS NULL
    ORDER BY created_at, tables.over DESC, updated_at
"""
_REVIEWS = """
    SELECT reviews.*, visitor_id, player_id, created_at, updated_at FROM reviews
    JOIN seats ON seats.table_id = reviews.table_id AND seats.number = reviews.seat
    JOIN tables ON tables.id = reviews.table_id
    WHERE visitor_id IS NOT NULL AND player_id IS NOT NULL
"""
_SET_SEEN = "UPDATE seats SET seen = :seen WHERE table_id = :table_id AND number = :number"
_OUTDATED_COLUMNS = (
    *("kind", "errand", "daily_date", "source_id", "open_hands", "ended"),
    *("difficulty", "practice", "chosen_seed", "hinted"),
)
# The rows may have been salvaged from a damaged file.
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def upgrade() -> None:
    op.add_column("tables", Column("mode", Text, nullable=False, server_default="casual"))
    op.add_column("tables", Column("to_beat", Integer))
    op.add_column("tables", Column("challenger", Text))
    op.add_column("seats", Column("seen", Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("declined_by", Text))
    _give_out_modes()
    _create_notes()
    for table in ("progress", "daily_tries", "reviews"):
        op.drop_table(table)
    for column in _OUTDATED_COLUMNS:
        op.drop_column("tables", column)
    op.drop_index("ix_tables_created_at", "tables")
    op.drop_index("ix_tables_creator_id", "tables")
    op.create_index("ix_tables_creator", "tables", ["creator_id", "over"])
    op.create_index("ix_tables_seed", "tables", ["seed"])
    op.drop_index("ix_seats_visitor_id", "seats")
    op.create_index("ix_seats_invited", "seats", ["visitor_id", "invited"])
    op.create_index("ix_seats_player", "seats", ["visitor_id", "player_id"])
    _create_tally()


def _create_tally() -> None:
    """It is filled after every upgrade."""
    op.create_table(
        "tally",
        Column("visitor_id", Text, primary_key=True),
        Column("game_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("ended_at", Double, nullable=False),
        Column("category", Text, nullable=False),
        Column("mode", Text, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("points", Integer),
        Column("trophy", Text),
    )
    op.create_index(
        "ix_tally_player",
        "tally",
        ["visitor_id", "player_id", "ended_at", "category", "mode", "won", "points"],
    )


def _rows(query: str) -> list[RowMapping]:
    return list(op.get_bind().execute(text(query)).mappings())


def _change(statement: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(text(statement), rows)


def _give_out_modes() -> None:
    games, changes = _rows(_GAMES), []
    stages = format_6.stages_by_seed((game["seed"], game) for game in games)
    for game in games:
        with suppress(*_DAMAGE):
            score, challenger = format_6.score_to_beat(game)
            mode = format_6.mode_key(game, stages.get(game["seed"]))
            change = {"mode": mode, "to_beat": score, "challenger": challenger}
            changes.append({**change, "id": game["id"], "marks": _marks(game)})
    _change(_SET_GAME, changes)


def _marks(game: RowMapping) -> Any:
    """At a puzzle's table, a hint's mark meant that its moves are the solution's."""
    if game["kind"] != "puzzle" or '"hints"' not in game["marks"]:
        return game["marks"]
    return json.dumps([*json.loads(game["marks"]), {"kind": "solution"}])


def _create_notes() -> None:
    notes = op.create_table(
        "notes",
        Column("visitor_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("sort", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    values = {
        (row["visitor_id"], row["player_id"], sort, key): json.dumps(value)
        for row, (sort, key, value) in (*_progress_and_skills(), *_sightings())
    }
    rows = [dict(zip(notes.c.keys(), (*key, value), strict=True)) for key, value in values.items()]
    if rows:
        op.get_bind().execute(notes.insert(), rows)


def _progress_and_skills() -> Iterator[tuple[RowMapping, format_6.NoteParts]]:
    for row in _rows("SELECT * FROM progress"):
        with suppress(*_DAMAGE):
            if note := format_6.progress_note(row):
                yield row, note
    for row in _rows(_REVIEWS):
        with suppress(*_DAMAGE):
            yield row, format_6.skill_note(row, {**row, "habits": json.loads(row["habits"])})


def _sightings() -> Iterator[tuple[RowMapping, format_6.NoteParts]]:
    """Each player's first game on some cards, or their first daily try if it was deleted."""
    first: dict[tuple[str, str, str], tuple[RowMapping, format_6.Fields]] = {}
    for row in _rows("SELECT * FROM daily_tries"):
        if isinstance(row["created_at"], float):
            _, seed, value = format_6.daily_sighting(row["day"], row["created_at"])
            first[row["visitor_id"], row["player_id"], seed] = row, value
    seen = []
    for seat in _rows(_PLAYERS_SEATS):
        with suppress(*_DAMAGE):
            key, value = (seat["visitor_id"], seat["player_id"], seat["seed"]), _sighting(seat)
            known = first[key][1] if key in first else None
            if known is None or ("closed_at" not in known and value["at"] <= known["at"]):
                first[key] = seat, value
            elif (known["at"], known.get("closed_at")) != (value["at"], value["closed_at"]):
                seen.append({**seat, "seen": True})
    _change(_SET_SEEN, seen)
    return ((row, ("sighting", seed, value)) for (_, _, seed), (row, value) in first.items())


def _sighting(seat: RowMapping) -> format_6.Fields:
    was_played_out = seat["over"] and not (seat["resigned"] or seat["practice"])
    return {
        "at": float(seat["created_at"]),
        "closed_at": float(seat["updated_at"]) if seat["over"] else None,
        "played_as": seat["mode"] if was_played_out else None,
    }
