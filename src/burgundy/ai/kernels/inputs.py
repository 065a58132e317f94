"""The network's inputs: tables of feature numbers, and the list of those that are on.

A table's axes are named in its comment. A value past an axis counts as its last entry. Any
change here needs newly trained weights, and a network's file says which `LAYOUT` it has.
"""

from math import prod
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.lookups import NO_DICE
from burgundy.engine.cards import FACE_COUNT, KIND_COUNT
from burgundy.engine.native.compiling import inlined
from burgundy.engine.native.structs import Count, Large, Struct, struct
from burgundy.engine.state import MAX_PLAYERS, ROUND_COUNT, TURNS_PER_ROUND

Table = NDArray[np.int16]
_AXES = 4
LAYOUT: list[tuple[int, ...]] = []  # the shape of each table


def _table(*shape: int) -> Table:
    first = sum(map(prod, LAYOUT))
    LAYOUT.append(shape)
    numbers = np.arange(first, first + prod(shape), dtype=np.int16)
    return numbers.reshape(shape + (1,) * (_AXES - len(shape)))


TURNS = ROUND_COUNT * TURNS_PER_ROUND
# By turns left: the last few turns each have a phase of their own.
PHASE_OF = np.searchsorted([1, 2, 3, 5, 8, 12, 18, 24], np.arange(TURNS), side="right")
_PHASES = int(PHASE_OF[-1]) + 1
# A position is judged as its turn ends, or just after a buy that came after or before the play.
ENDING, BOUGHT_LAST, BOUGHT_FIRST = range(3)
_STEPS = 3
# A gap is the workers between the nearest hand card and a number.
_GAPS = NO_DICE + 1
# How much a seat wants a kind: 0 to 2 cards towards a triple, or this with none of it at all.
LACKS_KIND = 3
_NEEDS = LACKS_KIND + 1
SHARES = 8
_RIVALS = MAX_PLAYERS - 1
LOWEST_LEAD = -14
LOWEST_SURVIVAL_LEAD = -9
# What the next action is played with: a new hand, the last card, or a card and a new one. After a
# buy it is the bought card.
NEW_HAND, LAST_CARD, CARD_AND_DRAW = range(3)
_NEXT_HANDS = CARD_AND_DRAW + _STEPS
LAST_TURNS = 4
LOWEST_ROUND_MARGIN = -6
LOWEST_NEXT_MARGIN = -14
LOWEST_FINAL_MARGIN = -24
LOWEST_PROSPECT = -12

CLOCK = _table(TURNS, _STEPS)  # turns left, step
WORKERS = _table(10, ROUND_COUNT)
SILVER = _table(12, ROUND_COUNT)
PURSE = _table(5, 7)  # workers, silver
STACK = _table(KIND_COUNT, 3, 4, 2)  # kind, open cards, projects, any built
STACK_TIME = _table(KIND_COUNT, 3, 3, _PHASES)  # kind, open cards, projects, phase
FIRST_RACE = _table(KIND_COUNT, 4, 4)  # kind, my cards towards it, the nearest rival's
SHARE_UNSEEN = _table(KIND_COUNT, SHARES, 3)  # kind, its share of unseen cards, my cards
WORTH = _table(KIND_COUNT, 4)  # kind, my cards; scaled by how far the edition differs
WILD = _table(3, 4, 4)  # cloister projects, stacks of two, stacks of one
SEVEN = _table(KIND_COUNT + 1, 4, 5)  # kinds built, more among projects, points on offer
SEVEN_TIME = _table(KIND_COUNT + 1, _PHASES)  # kinds built or planned, phase

PROJECT = _table(FACE_COUNT, ROUND_COUNT)
PROJECT_REACH = _table(FACE_COUNT, _GAPS, 2)  # face, gap, affordable
CLOSER = _table(KIND_COUNT, _GAPS, 2)  # the same, of a project that would close a triple
PROJECT_COUNT = _table(4, _PHASES)
PROJECT_COVER = _table(4, 7, 3)  # numbers that build at once, within one worker, workers

ON_DISPLAY = _table(FACE_COUNT, _NEEDS, TURNS_PER_ROUND)  # face, need, turns left in the round
DISPLAY_REACH = _table(KIND_COUNT, _NEEDS, _GAPS, 2)  # kind, need, gap to its row, affordable
DISPLAY_MATCH = _table(KIND_COUNT, _NEEDS)  # kind, need, of a card that my hand would build
CONTESTED = _table(KIND_COUNT, _NEEDS, _NEEDS)  # kind, my need, the next seat's

GOODS_REACH = _table(6, _GAPS, 2)  # goods of a colour, gap, affordable
GOODS_TIME = _table(6, _PHASES)
GOOD_ON_TOP = _table(5, 2, 4)  # most goods of a top's colour, ship planned, pile size / 2
ANIMAL_SETS = _table(4, 4, 3)  # the sizes of my first three incomplete sets
ANIMAL_ON_TOP = _table(3, 3, 2, 3)  # points from either top, pasture planned, pile size / 2

LEAD = _table(40, ROUND_COUNT)  # over the best rival, from LOWEST_LEAD
LEAD_SLOPE = _table(_PHASES)  # scaled by the lead
PROSPECT_SLOPE = _table(_PHASES)  # scaled by the lead in rough worth
START_CARD = _table(MAX_PLAYERS, MAX_PLAYERS, 4, 3)  # holder, my place, sold and round E, turns
SURVIVAL = _table(12, TURNS_PER_ROUND, _STEPS)  # lead from LOWEST_SURVIVAL_LEAD, turns, step
LOST = _table(1)

AARON_STACK = _table(KIND_COUNT, 3, 2, 2)  # kind, open cards, any built, first bonus taken
AARON_THREAT = _table(KIND_COUNT, 3, SHARES)  # kind, open cards, its share of unseen cards
AARON_SEVEN = _table(KIND_COUNT + 1, 2)  # kinds built, has the bonus
AARON_NEXT = _table(13)  # the size of his next pile
AARON_LATER = _table(ROUND_COUNT)  # scaled by the cards in all his piles

RIVAL_STACK = _table(_RIVALS, KIND_COUNT, 3, 3)  # seats after me, kind, open cards, projects
RIVAL_PURSE = _table(_RIVALS, 5, 7)
RIVAL_SEVEN = _table(_RIVALS, KIND_COUNT + 1, 2)
RIVAL_STORAGE = _table(_RIVALS, 5, 4)  # most goods of a colour, kinds of spare animal
RIVAL_GAP = _table(_RIVALS, 12)  # half the points behind the best rival

# Worths are the rule of thumb of `next_action`.
HELD_WORTH = _table(_NEXT_HANDS, 14)  # next hand, the best action of the cards in hand
LIKELY_WORTH = _table(_NEXT_HANDS, 20)  # the same with one more card, on average
BLIND_WORTH = _table(_NEXT_HANDS, 20)  # the same of that card alone
POINTS_NEAR = _table(LAST_TURNS, _STEPS, 9, 6)  # turns left, step, points by hand, by any die
RESERVE = _table(_PHASES, 14)  # phase, the points that each lie one action away
PURSE_LATE = _table(LAST_TURNS, _STEPS, 13)  # turns left, step, workers and silver
NEXT_BUY = _table(7, 4, _NEXT_HANDS)  # silver, the silver that the hand can bring, next hand
ROOM = _table(4, 6, _NEXT_HANDS)  # projects, the best card on display, next hand
PROJECT_PAIR = _table(FACE_COUNT, FACE_COUNT)  # the lower face first
PROJECT_TIME = _table(FACE_COUNT, _PHASES, 3)  # face, phase, open cards of its kind
PROJECT_SOON = _table(2, _GAPS, 2, _NEXT_HANDS)  # closes a triple, gap, affordable, next hand
EFFECT_USE = _table(FACE_COUNT, 4, 3)  # face, what its effect has to work on, turns in the round

SAVING_DICE = _table(3, _STEPS, 2, 7)  # turns in the round, step, hand catches up, dice that do
ROUND_MARGIN = _table(14, TURNS_PER_ROUND, _STEPS)  # lead with the reserve, turns, step
NEXT_MARGIN = _table(26, TURNS_PER_ROUND)  # the same over Aaron's likely score in the next round
FINAL_MARGIN = _table(22, ROUND_COUNT)  # half the rough guess's lead over his likely last score
FINAL_SLOPE = _table(_PHASES)  # scaled by that lead
PROSPECT = _table(25, _PHASES)  # the lead in rough worth, from LOWEST_PROSPECT

# Both are scaled by how far the edition's bonus differs, in this round, the next, or later ones.
BONUS_AHEAD = _table(3, ROUND_COUNT, TURNS_PER_ROUND)  # which, round, turns in the round
BONUS_STACKS = _table(3, 3, 4, 3)  # which, triples planned in full, pairs, turns in the round

SHORT_GAME = _table(_PHASES)

FEATURE_COUNT = sum(map(prod, LAYOUT))
# 13 display cards give 52, three rivals 33, seven kinds 28, projects 26, and the rest under 45.
MAX_ON = 192
MAX_SCALED = 20
# A scale is a whole number of such parts of 1.
SCALE_BITS = 6
FULL_SCALE = 1 << SCALE_BITS
_LARGEST_SCALE = 3.0


@struct
class Features(Struct):
    count: Large
    numbers: Annotated[list[Count], MAX_ON]
    scaled_count: Count
    scaled_numbers: Annotated[list[Count], MAX_SCALED]
    scales: Annotated[list[Count], MAX_SCALED]


@inlined
def switch_on(
    features: Features, table: Table, first: int, second: int = 0, third: int = 0, fourth: int = 0
) -> None:
    """Turn on one feature of a table. No index may be negative."""
    firsts, seconds, thirds, fourths = table.shape
    entry = min(first, firsts - 1) * seconds + min(second, seconds - 1)
    entry = (entry * thirds + min(third, thirds - 1)) * fourths + min(fourth, fourths - 1)
    # An unsigned index spares the test for counting from the end.
    place = np.uint32(features.count)
    features.numbers[place] = table[0, 0, 0, 0] + entry
    features.count = int(place + 1)


@inlined
def scale_last(features: Features, amount: float, usual: float) -> None:
    """Weight the last feature by an amount, capped where training never went."""
    features.count -= 1
    scale = max(-_LARGEST_SCALE, min(_LARGEST_SCALE, amount / usual))
    features.scaled_numbers[features.scaled_count] = features.numbers[features.count]
    features.scales[features.scaled_count] = int(scale * FULL_SCALE)
    features.scaled_count += 1
