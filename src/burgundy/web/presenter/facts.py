"""The engine's facts about the pieces, so that no script or template keeps a copy of one."""

from burgundy.engine.actions import ACTION_SILVER, CONVERT_POINTS, RESTOCKED_WORKERS
from burgundy.engine.cards import ANIMALS, DICE_THAT_SELL, KIND_OF_FACE, KINDS
from burgundy.engine.estate import FIRST_TRIPLE_POINTS
from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.moves import CONVERT_PRICE
from burgundy.engine.state import MAX_PROJECTS, TRIPLE
from burgundy.web.presenter.board import Json

FACTS: Json = {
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
