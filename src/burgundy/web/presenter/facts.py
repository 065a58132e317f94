"""The engine's facts about the pieces, so that no script or template keeps a copy of one."""

from typing import TypedDict

from burgundy.engine.actions import ACTION_SILVER, CONVERT_POINTS, RESTOCKED_WORKERS
from burgundy.engine.cards import ANIMALS, DICE_THAT_SELL, KIND_OF_FACE, KINDS
from burgundy.engine.estate import FIRST_TRIPLE_POINTS
from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.moves import CONVERT_PRICE
from burgundy.engine.state import MAX_PROJECTS, TRIPLE


class Facts(TypedDict):
    """Every page holds these."""

    kinds: dict[str, str]
    """Each face's."""
    animals: list[str]
    selling_dice: dict[str, list[int]]
    """For each colour of goods."""
    triple: int
    projects: int
    buy_price: int
    convert_price: int
    convert_points: int
    action_silver: int
    restocked_workers: int
    first_triple_points: int


FACTS: Facts = {
    "kinds": {face: KINDS[kind] for face, kind in KIND_OF_FACE.items()},
    "animals": list(ANIMALS),
    "selling_dice": {colour: list(dice) for colour, dice in DICE_THAT_SELL.items()},
    "triple": TRIPLE,
    "projects": MAX_PROJECTS,
    "buy_price": BUY_PRICE,
    "convert_price": CONVERT_PRICE,
    "convert_points": CONVERT_POINTS,
    "action_silver": ACTION_SILVER,
    "restocked_workers": RESTOCKED_WORKERS,
    "first_triple_points": FIRST_TRIPLE_POINTS,
}
