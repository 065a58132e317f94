"""Features of all that stays the same through one's own turn: rivals, unseen cards and bonuses."""

import numpy as np

from burgundy.ai.kernels import inputs
from burgundy.ai.kernels.aaron import describe_aaron
from burgundy.ai.kernels.facts import (
    BONUS_TIMES,
    LATER_ROUNDS,
    NEXT_ROUND,
    THIS_ROUND,
    Plans,
    TurnFacts,
    count_plans,
    need_of,
)
from burgundy.ai.kernels.inputs import PHASE_OF, SHARES, Features, scale_last, switch_on
from burgundy.ai.kernels.next_action import most_goods
from burgundy.ai.kernels.rough import learnt_round, rough_points_to_come, turns_left
from burgundy.engine.cards import ANIMAL_TYPES, KIND_COUNT, kind_of
from burgundy.engine.estate import kinds_built, open_cards
from burgundy.engine.native.compiling import compiled
from burgundy.engine.scoring import START_CARD_POINTS, total_score
from burgundy.engine.state import TURNS_PER_ROUND, AnyPile, Player, State, is_last_round, rounds_of

# The top entry of a share's axis is a quarter of the unseen cards.
_SHARE_STEPS = SHARES * 4
# A bonus's worth, in tenths of a point.
_POINT, _GOOD, _ANIMAL, _WORKER_OR_SILVER = 10, 15, 10, 5
# What the weights take for granted of each round's best bonus. Features tell them the difference.
_USUAL_BONUS = np.array([30, 30, 15, 10, 5])
USUAL_BONUS_EXCESS = 3.0


@compiled
def rarest_animal_count(player: Player) -> int:
    fewest = player.animals[0]
    for animal in range(1, ANIMAL_TYPES):
        fewest = min(fewest, player.animals[animal])
    return fewest


@compiled
def start_card_points(state: State, seat: int) -> int:
    return START_CARD_POINTS if state.player_count > 1 and state.start_seat == seat else 0


@compiled
def describe_turn(state: State, turn: TurnFacts, plans: Plans, features: Features) -> None:
    """Work out the turn's facts, and begin the features with them. `plans` is spare room."""
    features.count = features.scaled_count = 0
    _count_unseen(state, turn)
    _describe_bonuses(state, turn, features)
    if state.rounds_cut:
        switch_on(features, inputs.SHORT_GAME, PHASE_OF[turns_left(state)])
    if state.player_count == 1:
        describe_aaron(state, turn, features)
        return
    best = 0.0
    for kind in range(KIND_COUNT):
        turn.nearest_rival[kind] = 0
    for seat in range(state.player_count):
        if seat != state.to_move:
            turn.scores[seat] = total_score(state, seat) - start_card_points(state, seat)
            best = max(best, turn.scores[seat])
    for rival in range(state.player_count - 1):
        seat = (state.to_move + 1 + rival) % state.player_count
        count_plans(state.players[seat], plans)
        turn.rough[seat] = rough_points_to_come(state, seat, plans, turn.best_bonus_excess)
        _describe_rival(state.players[seat], plans, rival, turn, features)
        switch_on(features, inputs.RIVAL_GAP, rival, int(best - turn.scores[seat]) // 2)


@compiled
def _count_unseen(state: State, turn: TurnFacts) -> None:
    """Only their sum is counted, which the seat can work out; never where each lies."""
    for kind in range(KIND_COUNT):
        turn.unseen[kind] = 0
    total = _count_kinds(state.deck, turn) + _count_kinds(state.aaron_cards, turn)
    for seat in range(state.player_count):
        total += _count_kinds(state.players[seat].supply, turn)
        if seat != state.to_move:
            total += _count_kinds(state.players[seat].hand, turn)
    turn.unseen_total = max(total, 1)
    for kind in range(KIND_COUNT):
        turn.share[kind] = turn.unseen[kind] * _SHARE_STEPS // turn.unseen_total


@compiled
def _count_kinds(pile: AnyPile, turn: TurnFacts) -> int:
    for position in range(pile.size):
        turn.unseen[kind_of(pile.cards[position])] += 1
    return pile.size


@compiled
def _describe_bonuses(state: State, turn: TurnFacts, features: Features) -> None:
    for time in range(BONUS_TIMES):
        turn.bonus_excess[time] = 0.0
    rounds_left = rounds_of(state) - state.round
    for later in range(state.round, rounds_of(state)):
        time = min(later - state.round, LATER_ROUNDS)
        rounds = rounds_left - LATER_ROUNDS if time == LATER_ROUNDS else 1
        usual = _USUAL_BONUS[later + state.rounds_cut]
        turn.bonus_excess[time] += (_best_bonus(state, later) - usual) / (_POINT * rounds)
    turns_in_round = turns_left(state) % TURNS_PER_ROUND
    now, soon = turn.bonus_excess[THIS_ROUND], turn.bonus_excess[NEXT_ROUND]
    if is_last_round(state):
        turn.best_bonus_excess = now
    else:
        turn.best_bonus_excess = max(now, soon) if turns_in_round > 0 else soon
    for time in range(BONUS_TIMES):
        if turn.bonus_excess[time] != 0:
            switch_on(features, inputs.BONUS_AHEAD, time, learnt_round(state), turns_in_round)
            scale_last(features, turn.bonus_excess[time], USUAL_BONUS_EXCESS)


@compiled
def _best_bonus(state: State, of_round: int) -> int:
    bonuses = state.round_bonuses[of_round]
    best = 0
    for slot in range(bonuses.size):
        bonus = bonuses.options[slot]
        worth = bonus.points * _POINT + bonus.goods * _GOOD + bonus.animals * _ANIMAL
        best = max(best, worth + (bonus.workers + bonus.silver) * _WORKER_OR_SILVER)
    return best


@compiled
def _describe_rival(
    player: Player, plans: Plans, rival: int, turn: TurnFacts, features: Features
) -> None:
    for kind in range(KIND_COUNT):
        cards, planned = open_cards(player, kind), plans.of_kind[kind]
        turn.nearest_rival[kind] = max(turn.nearest_rival[kind], cards + planned)
        if rival == 0:
            turn.next_seats_need[kind] = need_of(player, kind, planned)
        if cards + planned > 0:
            switch_on(features, inputs.RIVAL_STACK, rival, kind, cards, planned)
    switch_on(features, inputs.RIVAL_PURSE, rival, player.workers, player.silver)
    switch_on(features, inputs.RIVAL_SEVEN, rival, kinds_built(player), player.all_seven)
    spare_kinds = 0
    for animal in range(ANIMAL_TYPES):
        spare_kinds += player.animals[animal] > rarest_animal_count(player)
    switch_on(features, inputs.RIVAL_STORAGE, rival, most_goods(player), spare_kinds)
