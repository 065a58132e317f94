"""How well a seat stands in any position, at little more than the cost of one evaluation.

The network knows a position only as a seat's turn ends. So the clock is put to the end of that
seat's nearest turn, and points make up for the actions which that gives to anyone or takes away.
"""

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.analysis import Analysis, analysis_at
from burgundy.ai.kernels.inlining import merged
from burgundy.ai.kernels.network import Network, network_at
from burgundy.ai.kernels.search import search_turn
from burgundy.ai.kernels.value import read_result
from burgundy.engine.hidden import deal_unseen, hide
from burgundy.engine.legal import settle
from burgundy.engine.native.compiling import compiled, long_entry
from burgundy.engine.native.structs import copy_struct
from burgundy.engine.state import State, state_at

# About what one more action adds to a final score.
_ACTION_POINTS = 1
# In moves tried, for answering the decisions that wait.
_FULL_WORK = 40


@long_entry
def appraise(
    analysis_address: int,
    network_address: int,
    states: NDArray[np.uint8],
    seats: NDArray[np.int64],
    scores: NDArray[np.float32],
    chances: NDArray[np.float32],
) -> None:
    """For each row's seat, the final score in sight and the chance to win. No blank may be left."""
    analysis, network = analysis_at(analysis_address), network_at(network_address)
    analysis.search.full_work = _FULL_WORK
    outlook = analysis.search.soundest
    for row in range(len(states)):
        copy_struct(analysis.position, state_at(states[row].ctypes.data))
        _find_outlook(analysis, network, seats[row])
        scores[row], chances[row] = outlook.own, outlook.win


@merged
def _find_outlook(analysis: Analysis, network: Network, seat: int) -> None:
    state, search = analysis.position, analysis.search
    if state.over:
        read_result(state, seat, search.soundest)
    else:
        # Hiding also clears the generator, so all games with this view get the same guess.
        hide(state, seat)
        deal_unseen(state)
        _stop_clock(state, seat)
        search_turn(search, network, state)


@compiled
def _stop_clock(state: State, seat: int) -> None:
    """Make it the seat's latest turn of this round, or else its first, with the card played."""
    if seat == state.to_move and state.played:
        return
    if seat != state.to_move:
        state.players[state.to_move].points += state.waiting_count * _ACTION_POINTS
        state.waiting_count = state.offer.size = 0
    cards_played = state.turns_taken + state.played
    own_turns = max(1, _turns_among(state, seat, cards_played))
    turns_before = (own_turns - 1) * state.player_count + _place_in_round(state, seat)
    for each in range(state.player_count):
        taken = _turns_among(state, each, cards_played)
        supposed = _turns_among(state, each, turns_before + 1)
        state.players[each].points += (supposed - taken) * _ACTION_POINTS
    state.to_move, state.turns_taken = seat, turns_before
    state.played = state.bought = True
    settle(state)


@compiled
def _place_in_round(state: State, seat: int) -> int:
    """0 for the seat that began it."""
    return (seat - state.to_move + state.turns_taken) % state.player_count


@compiled
def _turns_among(state: State, seat: int, turns: int) -> int:
    """How many of a round's first turns are a seat's."""
    return (turns - _place_in_round(state, seat) + state.player_count - 1) // state.player_count
