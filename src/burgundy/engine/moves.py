"""The one fixed table of moves. A move is its index here; the order is promised to bots."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from burgundy.engine.cards import CARD_TYPES, COLOUR_COUNT, DIE_SIDES, KIND_COUNT
from burgundy.engine.cloisters import other_stacks
from burgundy.engine.state import MAX_BONUSES, PILES_PER_STOCK

# How many workers and silver become one point.
CONVERT_PRICE = 3
NOTHING = -1


class Verb(IntEnum):
    PLAY = 0
    BUY = 1
    END = 2
    KEEP = 3
    USE = 4
    TAKE = 5
    BUILD = 6
    SELL = 7
    WORKERS = 8
    SILVER = 9
    CONVERT = 10
    DROP = 11
    GOOD = 12
    ANIMAL = 13
    BONUS = 14
    SKIP = 15


# These show a card that nobody had seen, so they cannot be undone.
REVEALING_VERBS = (Verb.BUY, Verb.END, Verb.GOOD, Verb.ANIMAL)


class Parts(NamedTuple):
    """A move taken apart."""

    verb: Verb
    card: int = NOTHING
    item: int = NOTHING  # row, kind built on, colour, workers converted, pile or bonus slot


def _all_moves() -> tuple[Parts, ...]:
    cards = range(CARD_TYPES)
    return (
        *(Parts(Verb.PLAY, card) for card in cards),
        Parts(Verb.BUY),
        Parts(Verb.END),
        *(Parts(Verb.KEEP, card) for card in cards),
        *(Parts(Verb.USE, card) for card in cards),
        *(Parts(Verb.TAKE, card, row) for row in range(1, DIE_SIDES + 1) for card in cards),
        *(Parts(Verb.BUILD, card) for card in cards),
        *(Parts(Verb.BUILD, card, kind) for card in cards for kind in other_stacks(card)),
        *(Parts(Verb.SELL, item=colour) for colour in range(COLOUR_COUNT)),
        Parts(Verb.WORKERS),
        Parts(Verb.SILVER),
        *(Parts(Verb.CONVERT, item=workers) for workers in range(CONVERT_PRICE + 1)),
        *(Parts(Verb.DROP, card) for card in cards),
        *(Parts(Verb.GOOD, item=pile) for pile in range(PILES_PER_STOCK)),
        *(Parts(Verb.ANIMAL, item=pile) for pile in range(PILES_PER_STOCK)),
        *(Parts(Verb.BONUS, item=slot) for slot in range(MAX_BONUSES)),
        Parts(Verb.SKIP),
    )


MOVES = _all_moves()
MOVE_COUNT = len(MOVES)
VERB_OF, CARD_OF, ITEM_OF = np.array(MOVES, dtype=np.int8).T.copy()
REVEALS = np.isin(VERB_OF, REVEALING_VERBS)


def _first(verb: Verb) -> int:
    return int(np.argmax(verb == VERB_OF))


# A move is its verb's first number plus its card or item.
PLAY_MOVES = _first(Verb.PLAY)
BUY_MOVE = _first(Verb.BUY)
END_MOVE = _first(Verb.END)
KEEP_MOVES = _first(Verb.KEEP)
USE_MOVES = _first(Verb.USE)
TAKE_MOVES = _first(Verb.TAKE)
BUILD_MOVES = _first(Verb.BUILD)
SELL_MOVES = _first(Verb.SELL)
WORKERS_MOVE = _first(Verb.WORKERS)
SILVER_MOVE = _first(Verb.SILVER)
CONVERT_MOVES = _first(Verb.CONVERT)
DROP_MOVES = _first(Verb.DROP)
GOOD_MOVES = _first(Verb.GOOD)
ANIMAL_MOVES = _first(Verb.ANIMAL)
BONUS_MOVES = _first(Verb.BONUS)
SKIP_MOVE = _first(Verb.SKIP)

# BUILD_ON_MOVES[card, kind] is `build <card> on <kind>`.
BUILD_ON_MOVES = np.full((CARD_TYPES, KIND_COUNT), NOTHING, dtype=np.int16)
for _move, _parts in enumerate(MOVES):
    if _parts.verb == Verb.BUILD and _parts.item != NOTHING:
        BUILD_ON_MOVES[_parts.card, _parts.item] = _move
