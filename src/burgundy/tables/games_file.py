"""The file that carries a visitor's games and settings. docs/my-games.md describes it."""

import json
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from burgundy.engine.state import MAX_PLAYERS, ROUND_COUNT, TURNS_PER_ROUND
from burgundy.game.errors import excerpt
from burgundy.tables.errors import Invalid
from burgundy.tables.fields import Moment
from burgundy.tables.pad_game import PadGame
from burgundy.tables.skill import Points
from burgundy.tables.table import Kind

FORMAT_VERSION = 1
_FORMAT_KEY = "burgundy_games"

Holder = Literal["me", "other", "open", "bot"]


class CarriedReview(BaseModel):
    """What a review found of one seat's skill."""

    seat: int = Field(ge=0, lt=MAX_PLAYERS)
    turns: int = Field(gt=0, le=ROUND_COUNT * TURNS_PER_ROUND)
    points_lost: Points
    habits: dict[str, Points]


class CarriedGame(BaseModel):
    """A table, without its id or anything that opens a seat."""

    kind: Kind
    record: str
    seats: list[Holder]
    created_at: Moment
    """With the seed, this is how a game is known again."""
    updated_at: Moment
    hints_allowed: bool
    daily_date: date | None = None
    second_try: bool = False
    """Whether it is practice on the deal of another table."""
    reviews: list[CarriedReview] = []


class GamesFile(BaseModel):
    burgundy_games: int = FORMAT_VERSION
    settings: dict[str, Any]
    device_settings: dict[str, str | bool | float] = {}
    """Those that a browser keeps for itself, such as the theme."""
    daily_tries: dict[date, Moment]
    """When each day's deal was first tried, even if that game was deleted since."""
    games: list[CarriedGame]
    pad_games: list[PadGame] = []
    """Those that were played at a real table."""


def read_games_file(content: bytes) -> GamesFile:
    """The file's parts, or an error that says what it is instead. Records are not read yet."""
    try:
        parts = json.loads(content)
    except (ValueError, RecursionError):
        is_ours = _FORMAT_KEY.encode() in content
        raise Invalid("games_file_cut" if is_ours else "games_file_foreign") from None
    version = parts.get(_FORMAT_KEY) if isinstance(parts, dict) else None
    if not isinstance(version, int):
        raise Invalid("games_file_foreign")
    if version > FORMAT_VERSION:
        raise Invalid("games_file_newer")
    try:
        return GamesFile.model_validate(parts)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Invalid("games_file_damaged", place=excerpt(place)) from None
