"""The boxes that training games are dealt from."""

import numpy as np

from burgundy.engine.state import ROUND_COUNT, State
from burgundy.game.box import open_box
from burgundy.game.options import PRINTED_AARON_PILES, Options

# Left alone, self-play gives up for good on kinds that it has not yet learnt to use. Games in
# which a triple is worth more or less keep all kinds in play, and teach it corrected editions.
_OTHER_POINTS_SHARE = 0.25
_POINT_CHANGES = (-2, -1, 1, 2, 3, 4)
_KINDS_CHANGED = 2
_HEAD_START_SHARE = 0.1
_MOST_HEAD_START = 6
_OTHER_PILES_SHARE = 0.45
_PILE_CHANGES = (-2, -1, 0, 1, 1, 1, 2, 2, 3)


def plain_box(players: int) -> State:
    """The printed game, unshuffled. Solo plays on, so that every round gives lessons."""
    return State.from_buffer_copy(open_box(players, options=Options(play_on=True)).unshuffled)


def varied_box(plain: State, chance: np.random.Generator) -> State:
    """The plain box, or a copy with other triple points, head starts or piles for Aaron."""
    points, head_start, piles = chance.random(3) < (
        _OTHER_POINTS_SHARE,
        _HEAD_START_SHARE,
        _OTHER_PILES_SHARE if plain.player_count == 1 else 0,
    )
    if not (points or head_start or piles):
        return plain
    box = State.from_buffer_copy(plain)
    if points:
        for kind in chance.integers(len(box.triple_points), size=_KINDS_CHANGED):
            box.triple_points[kind] = plain.triple_points[kind] + _pick(_POINT_CHANGES, chance)
    if head_start:
        player = box.players[chance.integers(box.player_count)]
        player.workers, player.silver, player.points = chance.integers(_MOST_HEAD_START + 1, size=3)
    if piles:
        wobble = chance.integers(-1, 2, size=ROUND_COUNT) * chance.integers(2)
        box.aaron_piles[:] = (wobble + PRINTED_AARON_PILES + _pick(_PILE_CHANGES, chance)).tolist()
    return box


def _pick(choices: tuple[int, ...], chance: np.random.Generator) -> int:
    return choices[chance.integers(len(choices))]
