"""How a seat stands, at a glance."""

from typing import Generic, NamedTuple, TypeVar

import numpy as np

from burgundy.ai.bots.appraiser import appraised
from burgundy.game.errors import BurgundyError
from burgundy.game.game import View
from burgundy.game.seeds import ANY_DEAL

Number = TypeVar("Number")


class Evaluation(NamedTuple, Generic[Number]):
    """Two floats; from batched games, two arrays with a value for each row."""

    score: Number
    """The seat's final score in sight. In solo it is that of a game played to round E."""
    chance: Number
    """Of winning. A shared win counts as its share."""


def evaluate(view: View) -> Evaluation[float]:
    """The network's guess for the view's seat, whoever is to move. At the end it is the result."""
    if not isinstance(view, View):
        raise TypeError("evaluate takes a view: pass game.view(seat)")
    if view.seat is None:
        raise BurgundyError("no_seat_to_evaluate")
    game = view.sample(ANY_DEAL)
    states = np.frombuffer(bytearray(game._state), np.uint8).reshape(1, -1)
    rows, seats = np.array([[0], [view.seat]], np.int64)
    scores, chances = appraised(game.players, states, rows, seats)
    return Evaluation(float(scores[0]), float(chances[0]))
