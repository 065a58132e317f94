"""Features of the seat to move. They read nothing that its view would hide."""

from typing import Annotated

import numpy as np

from burgundy.ai.kernels import inputs
from burgundy.ai.kernels.inputs import ENDING, PHASE_OF, Features, scale_last, switch_on
from burgundy.ai.kernels.lookups import DIE_OF, FACE_OF, GAP, KIND_OF, NUMBERS_HIT, NUMBERS_NEAR
from burgundy.ai.kernels.rivals import Setting, need_of, rarest_animal_count
from burgundy.ai.kernels.rough import step_of, turns_left
from burgundy.engine import cards
from burgundy.engine.cards import CLOISTER, KIND_COUNT
from burgundy.engine.estate import ALL_SEVEN_POINTS, kinds_built, open_cards
from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.structs import Count, Struct, struct
from burgundy.engine.scoring import ANIMAL_SET_POINTS
from burgundy.engine.state import (
    ANIMAL_STOCK,
    GOODS_STOCK,
    LAST_ROUND,
    PILES_PER_STOCK,
    TRIPLE,
    TURNS_PER_ROUND,
    Few,
    Pile,
    Player,
    State,
)

# What the weights take for granted. A feature tells them how far an edition differs.
USUAL_TRIPLE_POINTS = np.array([2, 4, 6, 4, 4, 4, 3])
_USUAL_DIFFERENCE = 3.0
_USUAL_LEAD = 10.0


@struct
class Notes(Struct):
    """Worked out once for a position, and read by several features."""

    step: Count
    phase: Count
    turns_in_round: Count  # still to come
    hand_dice: Count  # a set, as `GAP` takes it
    planned: Annotated[list[Count], KIND_COUNT]
    need: Annotated[list[Count], KIND_COUNT]


@compiled
def describe_own(state: State, setting: Setting, notes: Notes, features: Features) -> None:
    player = state.players[state.to_move]
    _take_notes(state, player, notes)
    switch_on(features, inputs.CLOCK, turns_left(state), notes.step)
    switch_on(features, inputs.WORKERS, player.workers, state.round)
    switch_on(features, inputs.SILVER, player.silver, state.round)
    switch_on(features, inputs.PURSE, player.workers, player.silver)
    _describe_estate(state, player, setting, notes, features)
    _describe_projects(state, player, notes, features)
    if notes.turns_in_round > 0 or notes.step != ENDING:
        _describe_display(state, player, setting, notes, features)
    _describe_goods(state, player, notes, features)
    _describe_animals(state, player, notes, features)


@compiled
def describe_race(
    state: State, notes: Notes, lead: int, prospect: float, features: Features
) -> None:
    """`lead` is in points now, and `prospect` in points by the rough guess at the end."""
    switch_on(features, inputs.LEAD, max(0, lead - inputs.LOWEST_LEAD), state.round)
    switch_on(features, inputs.LEAD_SLOPE, notes.phase)
    scale_last(features, float(lead), _USUAL_LEAD)
    if state.player_count == 1:
        deficit = max(0, lead - inputs.LOWEST_SURVIVAL_LEAD)
        switch_on(features, inputs.SURVIVAL, deficit, notes.turns_in_round, notes.step)
        return
    switch_on(features, inputs.PROSPECT_SLOPE, notes.phase)
    scale_last(features, prospect, _USUAL_LEAD)
    holder = (state.start_seat - state.to_move) % state.player_count
    place = state.turns_taken % state.player_count
    stays = 2 * (state.round == LAST_ROUND) + state.sold_this_round
    switch_on(features, inputs.START_CARD, holder, place, stays, notes.turns_in_round)


@compiled
def _dice_of(few: Few) -> int:
    dice = 0
    for position in range(few.size):
        dice |= 1 << DIE_OF[few.cards[position]]
    return dice


@compiled
def _take_notes(state: State, player: Player, notes: Notes) -> None:
    notes.step = step_of(state)
    notes.phase = PHASE_OF[turns_left(state)]
    notes.turns_in_round = turns_left(state) % TURNS_PER_ROUND
    notes.hand_dice = _dice_of(player.hand)
    for kind in range(KIND_COUNT):
        notes.planned[kind] = 0
    for position in range(player.projects.size):
        notes.planned[KIND_OF[player.projects.cards[position]]] += 1
    for kind in range(KIND_COUNT):
        notes.need[kind] = need_of(player, kind, notes.planned[kind])


@compiled
def _describe_estate(
    state: State, player: Player, setting: Setting, notes: Notes, features: Features
) -> None:
    singles = pairs = new_kinds = 0
    for kind in range(KIND_COUNT):
        built, planned = open_cards(player, kind), notes.planned[kind]
        towards = built + planned
        singles += built == 1
        pairs += built == TRIPLE - 1
        new_kinds += player.built[kind] == 0 and planned > 0
        switch_on(features, inputs.STACK, kind, built, planned, player.built[kind])
        switch_on(features, inputs.SHARE_UNSEEN, kind, setting.share[kind], towards)
        if towards > 0:
            switch_on(features, inputs.STACK_TIME, kind, built, planned, notes.phase)
        if not state.first_triple_taken[kind]:
            switch_on(features, inputs.FIRST_RACE, kind, towards, setting.nearest_rival[kind])
        difference = state.triple_points[kind] - USUAL_TRIPLE_POINTS[kind]
        if difference != 0:
            switch_on(features, inputs.WORTH, kind, towards)
            scale_last(features, float(difference), _USUAL_DIFFERENCE)
    switch_on(features, inputs.WILD, notes.planned[CLOISTER], pairs, singles)
    if player.all_seven == 0:
        on_offer = ALL_SEVEN_POINTS[state.player_count, state.all_sevens_taken]
        switch_on(features, inputs.SEVEN, kinds_built(player), new_kinds, on_offer)
        switch_on(features, inputs.SEVEN_TIME, kinds_built(player) + new_kinds, notes.phase)


@compiled
def _closes_triple(player: Player, card: int) -> bool:
    if KIND_OF[card] != CLOISTER:
        own = open_cards(player, KIND_OF[card])
        return (own or open_cards(player, CLOISTER)) == TRIPLE - 1
    closes = False
    for kind in range(KIND_COUNT):
        closes |= open_cards(player, kind) == TRIPLE - 1
    return closes


@compiled
def _describe_projects(state: State, player: Player, notes: Notes, features: Features) -> None:
    projects = player.projects
    for position in range(projects.size):
        card = projects.cards[position]
        gap = GAP[notes.hand_dice, DIE_OF[card]]
        affordable = int(gap <= player.workers)
        switch_on(features, inputs.PROJECT, FACE_OF[card], state.round)
        switch_on(features, inputs.PROJECT_REACH, FACE_OF[card], gap, affordable)
        if _closes_triple(player, card):
            switch_on(features, inputs.CLOSER, KIND_OF[card], gap, affordable)
    dice = _dice_of(projects)
    switch_on(features, inputs.PROJECT_COUNT, projects.size, notes.phase)
    switch_on(features, inputs.PROJECT_COVER, NUMBERS_HIT[dice], NUMBERS_NEAR[dice], player.workers)


@compiled
def _describe_display(
    state: State, player: Player, setting: Setting, notes: Notes, features: Features
) -> None:
    for position in range(state.display_size):
        card = state.display[position].card
        kind = KIND_OF[card]
        need, gap = notes.need[kind], GAP[notes.hand_dice, state.display[position].row]
        switch_on(features, inputs.ON_DISPLAY, FACE_OF[card], need, notes.turns_in_round)
        switch_on(features, inputs.DISPLAY_REACH, kind, need, gap, int(gap <= player.workers))
        if GAP[notes.hand_dice, DIE_OF[card]] == 0:
            switch_on(features, inputs.DISPLAY_MATCH, kind, need)
        if state.player_count > 1:
            switch_on(features, inputs.CONTESTED, kind, need, setting.next_seats_need[kind])


@compiled
def _describe_goods(state: State, player: Player, notes: Notes, features: Features) -> None:
    for colour in range(cards.COLOUR_COUNT):
        if player.goods[colour] > 0:
            low = colour * cards.DICE_PER_COLOUR + 1
            gap = min(GAP[notes.hand_dice, low], GAP[notes.hand_dice, low + 1])
            affordable = int(gap <= player.workers)
            switch_on(features, inputs.GOODS_REACH, player.goods[colour], gap, affordable)
            switch_on(features, inputs.GOODS_TIME, player.goods[colour], notes.phase)
    matching = left = 0
    for number in range(PILES_PER_STOCK):
        pile = state.stocks[GOODS_STOCK].piles[number]
        left += pile.size
        if pile.size > 0:
            matching = max(matching, player.goods[cards.colour_of(pile.cards[pile.size - 1])])
    switch_on(features, inputs.GOOD_ON_TOP, matching, notes.planned[cards.SHIP], (left + 1) // 2)


@compiled
def _animal_gain(player: Player, pile: Pile) -> int:
    """The points that a pile's top animal would add: it joins the first set without it."""
    if pile.size == 0:
        return 0
    have = player.animals[pile.cards[pile.size - 1]]
    others = 0
    for animal in range(cards.ANIMAL_TYPES):
        others += player.animals[animal] > have
    return int(ANIMAL_SET_POINTS[others + 1] - ANIMAL_SET_POINTS[others])


@compiled
def _describe_animals(state: State, player: Player, notes: Notes, features: Features) -> None:
    complete = rarest_animal_count(player)
    first_set = second_set = third_set = 0
    for animal in range(cards.ANIMAL_TYPES):
        spare = player.animals[animal] - complete
        first_set += spare > 0
        second_set += spare > 1
        third_set += spare > 2
    switch_on(features, inputs.ANIMAL_SETS, first_set, second_set, third_set)
    piles = state.stocks[ANIMAL_STOCK].piles
    one, other = _animal_gain(player, piles[0]), _animal_gain(player, piles[1])
    left = (piles[0].size + piles[1].size + 1) // 2
    planned = notes.planned[cards.PASTURE]
    switch_on(features, inputs.ANIMAL_ON_TOP, max(one, other), min(one, other), planned, left)
