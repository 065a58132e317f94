"""The observation: a record of bytes, which users see as one flat array.

The layout is promised to trained agents. Any change to it is a new `OBSERVATION_VERSION`.
"""

import ctypes
from typing import Annotated

from burgundy.engine.cards import ANIMAL_TYPES, CARD_TYPES, COLOUR_COUNT, DIE_SIDES, KIND_COUNT
from burgundy.engine.native.structs import Struct, reader_of, struct
from burgundy.engine.state import (
    MAX_PLAYERS,
    PILES_PER_STOCK,
    ROUND_COUNT,
    TURNS_PER_ROUND,
    Decision,
)

OBSERVATION_VERSION = 1
LARGEST = 255
Byte = Annotated[int, ctypes.c_uint8]


@struct
class SeenSeat(Struct):
    score: Byte
    workers: Byte
    silver: Byte
    hand_size: Byte
    supply_size: Byte
    all_seven: Byte
    sold_points: Byte
    goods: Annotated[list[Byte], COLOUR_COUNT]
    goods_points: Annotated[list[Byte], COLOUR_COUNT]
    animals: Annotated[list[Byte], ANIMAL_TYPES]
    open_stacks: Annotated[list[Byte], KIND_COUNT]
    triples: Annotated[list[Byte], KIND_COUNT]
    first_triples: Annotated[list[Byte], KIND_COUNT]
    projects: Annotated[list[Byte], CARD_TYPES]


@struct
class SeenGoodsPile(Struct):
    size: Byte
    top: Annotated[list[Byte], COLOUR_COUNT]
    top_points: Byte


@struct
class SeenAnimalPile(Struct):
    size: Byte
    top: Annotated[list[Byte], ANIMAL_TYPES]


@struct
class Observation(Struct):
    """Seats are counted clockwise from the observer. In solo, Aaron is the second."""

    players: Annotated[list[Byte], MAX_PLAYERS]
    round: Annotated[list[Byte], ROUND_COUNT]
    turn: Annotated[list[Byte], TURNS_PER_ROUND]
    to_move: Annotated[list[Byte], MAX_PLAYERS]
    start_card: Annotated[list[Byte], MAX_PLAYERS]
    last_to_move: Annotated[list[Byte], MAX_PLAYERS]
    over: Byte
    played: Byte
    bought: Byte
    sold_this_round: Byte
    decision: Annotated[list[Byte], len(Decision)]
    die: Annotated[list[Byte], DIE_SIDES]
    picks: Byte
    waiting: Annotated[list[Byte], len(Decision)]
    hand: Annotated[list[Byte], CARD_TYPES]
    offer: Annotated[list[Byte], CARD_TYPES]
    display: Annotated[list[Byte], DIE_SIDES * CARD_TYPES]
    seat: Annotated[list[SeenSeat], MAX_PLAYERS]
    goods_pile: Annotated[list[SeenGoodsPile], PILES_PER_STOCK]
    animal_pile: Annotated[list[SeenAnimalPile], PILES_PER_STOCK]
    deck_size: Byte
    discard: Annotated[list[Byte], CARD_TYPES]
    unseen: Annotated[list[Byte], CARD_TYPES]
    aaron_piles: Annotated[list[Byte], ROUND_COUNT]
    lost_to_aaron: Byte


OBSERVATION_SIZE = ctypes.sizeof(Observation)
observation_at = reader_of(Observation)
