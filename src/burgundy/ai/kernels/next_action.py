"""Features of the best that each die could do next, by a rule of thumb.

A network adds features up, and is slow to learn that only the best of several options counts.
"""

from typing import Annotated

import numpy as np

from burgundy.ai.kernels import inputs
from burgundy.ai.kernels.facts import PositionFacts
from burgundy.ai.kernels.inputs import NEW_HAND, Features, switch_on
from burgundy.ai.kernels.lookups import GAP, WIDEST_GAP
from burgundy.engine import cards
from burgundy.engine.cards import CLOISTER, DIE_SIDES, KIND_COUNT, die_of, face_of, kind_of
from burgundy.engine.cloisters import fits_on
from burgundy.engine.effects import BANK_SILVER, MINE_SILVER, WATCHTOWER_POINTS, may_take
from burgundy.engine.estate import FIRST_TRIPLE_POINTS, open_cards
from burgundy.engine.moves import CONVERT_PRICE, NOTHING
from burgundy.engine.native.compiling import compiled, inlined
from burgundy.engine.native.structs import Count, Struct, struct
from burgundy.engine.state import MAX_PROJECTS, TRIPLE, Decision, Player, State

# Worths are in tenths of a point, over that of taking a silver.
_BUILDING = 8
_CLOSING = 6
_FULL_PROJECTS = 3
_PER_GOOD = 5
_PER_WORKER = 4
# By face, in the order of `FACES`: of taking such a card, and of its effect.
_TAKING = np.array([5, 6, 3, 4, 6, 4, 5, 4, 4, 3, 8, 4, 0, 7])
_EFFECT = np.array([6, 3, 0, 3, 3, 1, 3, 3, 3, 1, 5, 2, 1, 4])
# By the seat's need of a kind.
_NEEDED = np.array([0, 3, 6, 0])
_MOST_COUNTED = 99
_OUT_OF_REACH = 999

_GAPS = np.array([GAP[1 << number, 1:] for number in range(1, DIE_SIDES + 1)], np.int16)
# By workers, number and die: what to take off a worth, or off points.
_WORKERS_COST = np.array(
    [
        np.where(workers >= _GAPS, _GAPS * _PER_WORKER, _OUT_OF_REACH)
        for workers in range(WIDEST_GAP + 1)
    ],
    np.int16,
)


@struct
class NextAction(Struct):
    """Lists are by number or die, from 0."""

    worth_by_number: Annotated[list[Count], DIE_SIDES]
    points_by_number: Annotated[list[Count], DIE_SIDES]
    worth_by_die: Annotated[list[Count], DIE_SIDES]  # with the workers at hand
    points_by_die: Annotated[list[Count], DIE_SIDES]
    points_by_hand: Count
    silver_by_hand: Count
    reserve: Count  # the points of all actions that would score


@inlined
def closed_kind(player: Player, card: int) -> int:
    """The kind of a triple that a card could close, or NOTHING."""
    if kind_of(card) != CLOISTER:
        stack = CLOISTER if fits_on(player, card, CLOISTER) else kind_of(card)
        return kind_of(card) if open_cards(player, stack) == TRIPLE - 1 else NOTHING
    closed = NOTHING
    for stack in range(KIND_COUNT):
        if open_cards(player, stack) == TRIPLE - 1:
            closed = stack
    return closed


@compiled
def describe_next_action(
    state: State, facts: PositionFacts, action: NextAction, features: Features
) -> None:
    player = state.players[state.to_move]
    converted = min((player.workers + player.silver) // CONVERT_PRICE, _MOST_COUNTED)
    action.reserve, action.silver_by_hand = converted, 0
    for number in range(DIE_SIDES):
        action.worth_by_number[number] = action.worth_by_die[number] = 0
        action.points_by_number[number] = 0
        action.points_by_die[number] = converted
    _weigh_builds(state, player, facts, action, features)
    _weigh_sales(player, facts, action)
    if facts.next_hand != NEW_HAND:
        _weigh_takes(state, player, facts, action, features)
    workers = min(player.workers, WIDEST_GAP)
    for number in range(DIE_SIDES):
        worth, points = action.worth_by_number[number], action.points_by_number[number]
        for die in range(DIE_SIDES):
            cost = _WORKERS_COST[workers, number, die]
            action.worth_by_die[die] = max(action.worth_by_die[die], worth - cost)
            reached = points if cost < _OUT_OF_REACH else 0
            action.points_by_die[die] = max(action.points_by_die[die], reached)
    _sum_up(player, facts, action, features)


@inlined
def _offer(action: NextAction, number: int, worth: int, points: int) -> None:
    place = np.uint8(number - 1)
    action.worth_by_number[place] = max(action.worth_by_number[place], worth)
    action.points_by_number[place] = max(action.points_by_number[place], points)


@compiled
def _weigh_builds(
    state: State, player: Player, facts: PositionFacts, action: NextAction, features: Features
) -> None:
    crowded = _FULL_PROJECTS if player.projects.size >= MAX_PROJECTS else 0
    kinds_closed = 0
    for position in range(player.projects.size):
        card = player.projects.cards[position]
        face, kind = face_of(card), closed_kind(player, card)
        worth = _BUILDING + int(_EFFECT[face]) + crowded
        points = WATCHTOWER_POINTS if face == cards.WATCHTOWER else 0
        action.reserve += points
        if kind != NOTHING:
            triple = state.triple_points[kind]
            triple += 0 if state.first_triple_taken[kind] else FIRST_TRIPLE_POINTS
            action.reserve += 0 if kinds_closed >> kind & 1 else triple
            kinds_closed |= 1 << kind
            worth, points = worth + _CLOSING, points + triple
        _offer(action, die_of(card), worth, points)
        if GAP[facts.hand_dice, die_of(card)] <= player.workers:
            silver = BANK_SILVER if face == cards.BANK else MINE_SILVER * (face == cards.MINE)
            action.silver_by_hand = max(action.silver_by_hand, silver)
        uses = _uses_of_effect(state, player, facts, face)
        if uses != NOTHING:
            switch_on(features, inputs.EFFECT_USE, face, uses, facts.turns_in_round)


@inlined
def _uses_of_effect(state: State, player: Player, facts: PositionFacts, face: int) -> int:
    """How much an effect would have to work on. NOTHING if it needs nothing."""
    if face in (cards.WAREHOUSE, cards.CASTLE):
        return most_goods(player)
    if face == cards.CARPENTER:
        decision = Decision.CARPENTER
    elif face == cards.CHURCH:
        decision = Decision.CHURCH
    elif face == cards.MARKET:
        decision = Decision.MARKET
    else:
        return NOTHING
    best = 0
    for position in range(state.display_size):
        kind = kind_of(state.display[position].card)
        if may_take(decision, kind):
            best = max(best, 1 + facts.need[kind] % TRIPLE)
    return best


@compiled
def most_goods(player: Player) -> int:
    most = 0
    for colour in range(cards.COLOUR_COUNT):
        most = max(most, player.goods[colour])
    return most


@compiled
def _weigh_sales(player: Player, facts: PositionFacts, action: NextAction) -> None:
    for colour in range(cards.COLOUR_COUNT):
        goods = player.goods[colour]
        action.reserve += goods
        for place in range(cards.DICE_PER_COLOUR):
            number = cards.DICE_OF_COLOUR[colour, place]
            _offer(action, number, goods * _PER_GOOD, goods)
            reached = goods if GAP[facts.hand_dice, number] <= player.workers else 0
            action.silver_by_hand = max(action.silver_by_hand, reached)


@compiled
def _weigh_takes(
    state: State, player: Player, facts: PositionFacts, action: NextAction, features: Features
) -> None:
    crowded = 2 * _FULL_PROJECTS if player.projects.size >= MAX_PROJECTS else 0
    best = 0
    for position in range(state.display_size):
        shown = state.display[position]
        worth = int(_TAKING[face_of(shown.card)] + _NEEDED[facts.need[kind_of(shown.card)]])
        _offer(action, shown.row, worth - crowded, 0)
        best = max(best, worth)
    switch_on(features, inputs.ROOM, player.projects.size, best // 2, facts.next_hand)


@compiled
def _sum_up(player: Player, facts: PositionFacts, action: NextAction, features: Features) -> None:
    held = action.points_by_hand = 0
    for die in range(DIE_SIDES):
        in_hand = facts.hand_dice >> die + 1 & 1
        held = max(held, action.worth_by_die[die] * in_hand)
        action.points_by_hand = max(action.points_by_hand, action.points_by_die[die] * in_hand)
    likely = blind = points = 0
    for die in range(DIE_SIDES):
        likely += max(held, action.worth_by_die[die])
        blind += action.worth_by_die[die]
        points += action.points_by_die[die]
    hand = facts.next_hand
    switch_on(features, inputs.HELD_WORTH, hand, held * 2 // 3)
    switch_on(features, inputs.LIKELY_WORTH, hand, likely // DIE_SIDES)
    switch_on(features, inputs.BLIND_WORTH, hand, blind // DIE_SIDES)
    switch_on(features, inputs.RESERVE, facts.phase, action.reserve)
    switch_on(features, inputs.NEXT_BUY, player.silver, action.silver_by_hand, hand)
    if facts.turns_left < inputs.LAST_TURNS:
        turns, by_hand = facts.turns_left, action.points_by_hand
        switch_on(features, inputs.POINTS_NEAR, turns, facts.step, by_hand, points // DIE_SIDES)
