"""What each player has achieved: small JSON values, by sort and key."""

import math
import time
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from burgundy.tables.household import Player
from burgundy.tables.service import TableService
from burgundy.tables.storage import progress as stored

Value = TypeVar("Value", bound=BaseModel)


def keep(
    service: TableService, player: Player, sort: str, key: str, value: BaseModel, rank: float = 0
) -> None:
    """Store a value, unless the one under its key has a higher `rank`. Merges go by that too."""
    place = {"player_id": player.id, "sort": sort, "key": key}
    with service.database.writing():
        # It must count as the later one, even after the clock was set back.
        earlier = stored.rows_of(service.database, player.visitor_id, **place)
        moment = max(
            [time.time(), *(math.nextafter(row["updated_at"], math.inf) for row in earlier)]
        )
        row: dict[str, Any] = {"visitor_id": player.visitor_id, **place}
        row.update(value=value.model_dump_json(), rank=rank, updated_at=moment)
        stored.keep_better(service.database, [row])


def read(service: TableService, player: Player, sort: str, model: type[Value]) -> dict[str, Value]:
    """A player's values of one sort by key, the oldest first, without any that do not fit."""
    found = {}
    for row in stored.rows_of(service.database, player.visitor_id, player_id=player.id, sort=sort):
        with suppress(ValidationError):
            found[row["key"]] = model.model_validate_json(row["value"])
    return found
