"""What is worked out once, and read by several features."""

from typing import Annotated

from burgundy.ai.kernels.inputs import LACKS_KIND
from burgundy.engine.cards import KIND_COUNT, die_of, kind_of
from burgundy.engine.native.compiling import inlined
from burgundy.engine.native.structs import Count, Real, Struct, struct
from burgundy.engine.state import MAX_PLAYERS, TRIPLE, Few, Player

# Bonuses are told apart for this round, the next, and all later ones.
THIS_ROUND, NEXT_ROUND, LATER_ROUNDS = range(3)
BONUS_TIMES = 3


@struct
class TurnFacts(Struct):
    """What stays the same through one's own turn."""

    unseen: Annotated[list[Count], KIND_COUNT]
    unseen_total: Count
    share: Annotated[list[Count], KIND_COUNT]
    nearest_rival: Annotated[list[Count], KIND_COUNT]  # most cards towards a triple
    next_seats_need: Annotated[list[Count], KIND_COUNT]
    scores: Annotated[list[Real], MAX_PLAYERS]  # without the start card, which can change hands
    rough: Annotated[list[Real], MAX_PLAYERS]
    aaron_next: Real  # his likely score in the next round
    aaron_last: Real
    bonus_excess: Annotated[list[Real], BONUS_TIMES]  # in points, over the standard edition's
    best_bonus_excess: Real  # of those that a triple could still get


@struct
class Plans(Struct):
    """How many of a seat's projects are of each kind."""

    of_kind: Annotated[list[Count], KIND_COUNT]


@struct
class PositionFacts(Struct):
    """Of the seat to move."""

    turns_left: Count  # after this one
    turns_in_round: Count  # the same
    step: Count
    phase: Count
    next_hand: Count
    hand_dice: Count  # a set, as `GAP` takes it
    plans: Plans
    need: Annotated[list[Count], KIND_COUNT]


@inlined
def count_plans(player: Player, plans: Plans) -> None:
    for kind in range(KIND_COUNT):
        plans.of_kind[kind] = 0
    for position in range(player.projects.size):
        plans.of_kind[kind_of(player.projects.cards[position])] += 1


@inlined
def need_of(player: Player, kind: int, planned: int) -> int:
    if player.built[kind] + planned == 0:
        return LACKS_KIND
    return (player.built[kind] + planned) % TRIPLE


@inlined
def dice_of(few: Few) -> int:
    dice = 0
    for position in range(few.size):
        dice |= 1 << die_of(few.cards[position])
    return dice
