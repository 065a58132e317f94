"""A hand-made guess at the points still to come. `easy` plays by it; the network corrects it."""

import numpy as np

from burgundy.ai.kernels.facts import Plans
from burgundy.ai.kernels.inputs import BOUGHT_FIRST, BOUGHT_LAST, ENDING, TURNS
from burgundy.engine.cards import CLOISTER, KIND_COUNT, value_of
from burgundy.engine.estate import kinds_built, open_cards
from burgundy.engine.native.compiling import compiled
from burgundy.engine.state import TRIPLE, TURNS_PER_ROUND, Player, State

# The share of a triple's worth that an open stack has earned, by its cards.
_STACK_SHARE = np.array([0.0, 0.22, 0.55, 1.0])
_ROUND_BONUS = 1.0
# A project is worth this share of what building it would add, and a little for its effect.
_PROJECT_SHARE = 0.45
_EFFECT = 0.2
_CLOISTER_PROJECT = 0.75
# By kinds built.
_TOWARDS_SEVEN = np.array([0.0, 0.05, 0.1, 0.2, 0.4, 0.7, 1.2, 0.0])
_USEFUL_WORKERS = 3
_USEFUL_WORKER = 0.42
_SPARE_WORKER = 0.27
_SILVER = 0.32
_UNSOLD_SHARE = 0.65
_TURN = 0.85
_BUY = 1.15
# Plans lose their worth over the last turns, as time to finish them runs out.
_FADING_TURNS = 5.0


@compiled
def step_of(state: State) -> int:
    if state.offer.size == 0:
        return ENDING
    return BOUGHT_LAST if state.played else BOUGHT_FIRST


@compiled
def learnt_round(state: State) -> int:
    """The round of a full game that is as far from the end, so that both lengths share lessons."""
    return state.round + state.rounds_cut


@compiled
def turns_left(state: State) -> int:
    """How many turns the seat to move has after this one."""
    taken = learnt_round(state) * TURNS_PER_ROUND + state.turns_taken // state.player_count
    return TURNS - 1 - taken


@compiled
def rough_points_to_come(state: State, seat: int, plans: Plans, bonus_excess: float) -> float:
    """For a rival, this counts the same turns as for the seat to move."""
    step = step_of(state) if seat == state.to_move else ENDING
    actions = turns_left(state) + step
    player = state.players[seat]
    unfinished = _estate_worth(state, player, plans, bonus_excess) + _unsold_worth(state, seat)
    useful = min(player.workers, _USEFUL_WORKERS)
    purse = useful * _USEFUL_WORKER + (player.workers - useful) * _SPARE_WORKER
    purse += player.silver * _SILVER
    worth = unfinished * min(1.0, actions / _FADING_TURNS) + (purse if actions > 0 else 0.0)
    return worth + actions * _TURN + (0.0 if step == ENDING else _BUY - _TURN)


@compiled
def _estate_worth(state: State, player: Player, plans: Plans, bonus_excess: float) -> float:
    worth = 0.0 if player.all_seven else float(_TOWARDS_SEVEN[kinds_built(player)])
    bonus = _ROUND_BONUS + bonus_excess
    for kind in range(KIND_COUNT):
        triple = state.triple_points[kind] + bonus + (1 - state.first_triple_taken[kind])
        built = open_cards(player, kind)
        planned = plans.of_kind[kind]
        worth += triple * _STACK_SHARE[built]
        if kind == CLOISTER:
            worth += planned * _CLOISTER_PROJECT
        else:
            gain = _STACK_SHARE[min(built + planned, TRIPLE)] - _STACK_SHARE[built]
            worth += triple * gain * _PROJECT_SHARE + planned * _EFFECT
    return worth


@compiled
def _unsold_worth(state: State, seat: int) -> float:
    points = 0
    for position in range(state.owned_goods_count):
        owned = state.owned_goods[position]
        points += value_of(owned.good) * (owned.seat == seat) * (not owned.sold)
    return points * _UNSOLD_SHARE
