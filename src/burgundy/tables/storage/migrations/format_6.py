"""What database 0006 and games file 2 said, in the words of the formats that followed.

A migration uses this, so it never changes, and imports nothing that may.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

Fields = Mapping[Any, Any]
NoteParts = tuple[str, str, Fields]
"""Its sort, key and value."""

_SEED_BYTES = 8
_MOST_DIGITS = 6
_KEPT_AS_THEY_ARE = ("stage-star", "stage-loss", "own-turn")
_NOW_WITH_A_TIME = ("puzzle-first", "puzzle-best")


def stages_by_seed(games: Iterable[tuple[str, Fields]]) -> dict[str, str]:
    """Practice on a stage's deal was known only by the stage's own game."""
    errands = ((seed, str(game.get("errand"))) for seed, game in games)
    return {seed: errand for seed, errand in errands if errand.startswith("stage:")}


def mode_key(game: Fields, stage_on_its_cards: str | None) -> str:
    kind, errand = game["kind"], str(game.get("errand"))
    if kind in ("tutorial", "imported"):
        return str(kind)
    if errand.startswith("puzzle:"):
        return f"own-turn:{errand.split(':')[1]}" if errand.endswith(":own") else errand
    if game.get("daily_date"):
        return f"daily:{game['daily_date']}"
    is_stage = errand.startswith("stage:") or kind == "practice"
    return stage_on_its_cards if is_stage and stage_on_its_cards else "casual"


def score_to_beat(game: Fields) -> tuple[int | None, str | None]:
    """The score, and who made it."""
    match str(game.get("errand")).split(":", maxsplit=2):
        case ["challenge", score, name] if score.isdecimal() and len(score) <= _MOST_DIGITS:
            return int(score), name or None
        case _:
            return None, None


def daily_sighting(day: str, moment: float) -> NoteParts:
    """A first try at a day's deal."""
    digest = hashlib.sha256(f"burgundy daily {day}".encode()).digest()
    return "sighting", str(int.from_bytes(digest[:_SEED_BYTES], "big")), {"at": moment}


def progress_note(row: Fields) -> NoteParts | None:
    """Raises `ValueError` or `TypeError` if it is damaged."""
    value = {**json.loads(row["value"])}
    if row["sort"] in _NOW_WITH_A_TIME:
        return row["sort"], row["key"], {**value, "at": row["updated_at"]}
    return (row["sort"], row["key"], value) if row["sort"] in _KEPT_AS_THEY_ARE else None


def skill_note(game: Fields, review: Fields) -> NoteParts:
    key = f"{float(game['created_at'])!r}:{float(game['updated_at'])!r}:{review['seat']}"
    return "skill", key, {name: review[name] for name in ("turns", "points_lost", "habits")}
