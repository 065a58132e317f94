"""Files of games that earlier releases wrote, brought to today's format as they are read."""

import re
from typing import Any

from burgundy.game.errors import BurgundyError
from burgundy.game.record.reader import parse_record
from burgundy.tables.storage.migrations import format_6
from burgundy.tables.storage.migrations.format_5 import NamedPlayers

Parts = dict[str, Any]

_SEED = re.compile(r"^seed: (\d+)", re.MULTILINE)


def upgraded(parts: Parts) -> Parts:
    for version, upgrade in enumerate((_with_players, _with_modes_and_notes), start=1):
        if parts["burgundy_games"] <= version:
            parts = upgrade(parts)
    return parts


def _with_players(parts: Parts) -> Parts:
    """Format 1 has only names."""
    name, games = parts["settings"].get("name"), parts["games"]
    named = NamedPlayers(f"{name} {[game['created_at'] for game in games[:1]]}", name)
    for game in games:
        if game["kind"] != "imported":
            holders = zip(_names(game["record"]), game["seats"], strict=False)
            game["players"] = named.seat([name for name, holder in holders if holder == "me"])
    for game in parts.get("pad_games", ()):
        player_ids = named.seat([column["name"] for column in game["players"]])
        for column, player_id in zip(game["players"], player_ids, strict=True):
            column["player_id"] = player_id
    played = {game["daily_date"] for game in games if game["kind"] == "daily"}
    deleted_tries = [
        {"player_id": named.first_id, "day": day, "created_at": moment}
        for day, moment in parts.get("daily_tries", {}).items()
        if day not in played
    ]
    return {**parts, "players": named.players(), "first_tries": deleted_tries}


def _names(record: str) -> list[str | None]:
    try:
        return [seat.name for seat in parse_record(record).seats]
    except BurgundyError:
        return []  # The check of each game says what is wrong with it.


def _with_modes_and_notes(parts: Parts) -> Parts:
    games = [("".join(_SEED.findall(game["record"])), game) for game in parts["games"]]
    stages = format_6.stages_by_seed(games)
    notes: list[tuple[str | None, format_6.NoteParts | None]] = []
    for seed, game in games:
        game["mode"] = format_6.mode_key(game, stages.get(seed))
        game["to_beat"], game["challenger"] = format_6.score_to_beat(game)
        my_seats = (seat for seat, holder in enumerate(game["seats"]) if holder == "me")
        players = dict(zip(my_seats, game.get("players", ()), strict=False))
        for review in game.get("reviews", ()):
            notes.append((players.get(review["seat"]), format_6.skill_note(game, review)))
    for row in parts.get("first_tries", ()):
        notes.append((row["player_id"], format_6.daily_sighting(row["day"], row["created_at"])))
    notes += [(row["player_id"], format_6.progress_note(row)) for row in parts.get("progress", ())]
    carried = [
        {"player_id": player_id, **dict(zip(("sort", "key", "value"), note, strict=True))}
        for player_id, note in notes
        if player_id and note
    ]
    return {"players": [], **parts, "notes": carried}
