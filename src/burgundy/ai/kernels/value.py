"""How good a position is for the seat to move, as its turn ends or just after it buys."""

import math

from burgundy.ai.kernels.features import Notes, describe_own, describe_race
from burgundy.ai.kernels.inputs import Features
from burgundy.ai.kernels.network import (
    OWN,
    POINTS_PER_UNIT,
    RIVALS,
    WIN,
    Activity,
    Network,
    Wide,
    add_features,
    finish,
)
from burgundy.ai.kernels.rivals import Setting, describe_setting, start_card_points
from burgundy.ai.kernels.rough import rough_points_to_come
from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.structs import Count, Real, Struct, struct
from burgundy.engine.rounds import ending_loses_to_aaron
from burgundy.engine.scoring import total_score, wins
from burgundy.engine.state import AARON, State

_MOST_LOG_ODDS = 20.0


@struct
class Outlook(Struct):
    """What a seat expects at the end of the game."""

    own: Real  # score
    rivals: Real  # their mean score; 0 in solo
    win: Real  # chance; a shared win counts as its share


@struct
class Judge(Struct):
    """A bot's priorities, and room for judging."""

    rival_weight: Real
    win_weight: Real  # in points
    trust: Real  # in the network: 0 leaves only the rough guess

    setting: Setting
    setting_count: Count  # of features
    setting_sum: Wide
    notes: Notes
    features: Features
    activity: Activity
    rough: Outlook
    outlook: Outlook


@compiled
def utility(judge: Judge, outlook: Outlook) -> float:
    """An outlook as one number, in points."""
    return outlook.own - judge.rival_weight * outlook.rivals + judge.win_weight * outlook.win


@compiled
def begin_turn(judge: Judge, network: Network, state: State) -> None:
    """Work out once what all positions of this turn share."""
    describe_setting(state, judge.setting, judge.features)
    judge.setting_count = judge.features.count
    add_features(network, judge.features, 0, network.first_bias, judge.setting_sum)


@compiled
def appraise(judge: Judge, network: Network, state: State) -> None:
    """Set `judge.outlook` for a position of the turn that `begin_turn` was given."""
    score = total_score(state, state.to_move)
    judge.rough.own = score + rough_points_to_come(state, state.to_move)
    best_score, best_prospect = _size_up_rivals(judge, state)
    features = judge.features
    features.count = judge.setting_count
    describe_own(state, judge.setting, judge.notes, features)
    lead = score - int(best_score)
    describe_race(state, judge.notes, lead, judge.rough.own - best_prospect, features)
    add_features(network, features, judge.setting_count, judge.setting_sum, judge.activity.wide)
    finish(network, judge.activity)

    outputs, outlook = judge.activity.outputs, judge.outlook
    outlook.own = judge.rough.own + judge.trust * POINTS_PER_UNIT * outputs[OWN]
    outlook.rivals = judge.rough.rivals + judge.trust * POINTS_PER_UNIT * outputs[RIVALS]
    outlook.win = chance(outputs[WIN])
    if state.player_count == 1:
        outlook.rivals = 0.0
        if is_lost(state):
            outlook.win = 0.0


@compiled
def chance(log_odds: float) -> float:
    return 1.0 / (1.0 + math.exp(min(-log_odds, _MOST_LOG_ODDS)))


@compiled
def is_lost(state: State) -> bool:
    """Whether Aaron has won, or does as this turn ends."""
    return state.lost_in_round > 0 or (state.offer.size == 0 and ending_loses_to_aaron(state))


@compiled
def _size_up_rivals(judge: Judge, state: State) -> tuple[float, float]:
    """Guess the rivals' mean final score. Returns their best score, and their best guess."""
    judge.rough.rivals = 0.0
    if state.player_count == 1:
        return float(judge.setting.scores[AARON]), 0.0
    best_score = best_prospect = 0.0
    for seat in range(state.player_count):
        if seat != state.to_move:
            score = judge.setting.scores[seat] + start_card_points(state, seat)
            prospect = score + judge.setting.rough[seat]
            judge.rough.rivals += prospect / (state.player_count - 1)
            best_score, best_prospect = max(best_score, score), max(best_prospect, prospect)
    return best_score, best_prospect


@compiled
def read_result(state: State, seat: int, outlook: Outlook) -> None:
    """The outlook of a game that is over."""
    outlook.own = total_score(state, seat)
    outlook.rivals = 0.0
    winners = 0
    for other in range(state.player_count):
        winners += wins(state, other)
        if other != seat:
            outlook.rivals += total_score(state, other) / (state.player_count - 1)
    outlook.win = 1.0 / winners if wins(state, seat) else 0.0
