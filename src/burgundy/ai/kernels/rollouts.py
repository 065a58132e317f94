"""Looking ahead: playing lines out for a few turns, in deals that the view could be of."""

import numpy as np
from numpy.typing import NDArray

from burgundy.ai.kernels.network import Network, network_at
from burgundy.ai.kernels.search import Line, Search, search_at, search_turn
from burgundy.ai.kernels.value import Outlook, read_result
from burgundy.engine.cards import CARD_TYPES, DIE_SIDES, FACE_COUNT
from burgundy.engine.chance import next_random
from burgundy.engine.hidden import deal_unseen
from burgundy.engine.moves import BUY_MOVE, END_MOVE, REVEALS
from burgundy.engine.native.compiling import compiled, long_entry
from burgundy.engine.native.structs import copy_struct, reader_of
from burgundy.engine.state import State, state_at
from burgundy.engine.turn import CARDS_BOUGHT, play

line_at = reader_of(Line)
# Steps of this size cover the range from 0 to 1 as evenly as any.
_GOLDEN_STEP = 0.6180339887498949


@long_entry
def plan(search_address: int, network_address: int, view_address: int) -> None:
    """Search the turn of a view's seat, with the hidden cards guessed."""
    search = search_at(search_address)
    copy_struct(search.deal, state_at(view_address))
    search.deal.generator = next_random(search)
    deal_unseen(search.deal)
    search_turn(search, network_at(network_address), search.deal)


@long_entry
def roll_out(
    search_address: int,
    network_address: int,
    view_address: int,
    line_addresses: NDArray[np.intp],
    first_deal: int,
    outlooks: NDArray[np.float32],
) -> None:
    """Fill `outlooks[deal, line, turn]`: own, rivals and win, after each further turn of mine.

    All lines meet the same deals, so that luck cancels out of their differences.
    """
    search, network = search_at(search_address), network_at(network_address)
    search.lines_wanted = 1
    search.opening.length = 0
    search.whim = 0.0
    for deal in range(outlooks.shape[0]):
        _deal(search, state_at(view_address), (first_deal + deal + 1) * _GOLDEN_STEP % 1.0)
        for line in range(len(line_addresses)):
            copy_struct(search.rollout, search.deal)
            _play_out(search, network, line_at(line_addresses[line]), outlooks[deal, line])


@compiled
def _deal(search: Search, view: State, quantile: float) -> None:
    """Deal at random, but spread my next card evenly over the dice."""
    deal = search.deal
    copy_struct(deal, view)
    # Points stay comparable between lines only if every game reaches its end.
    deal.play_on = True
    supply = deal.players[deal.to_move].supply
    if supply.size > 0:
        card = _unseen_card_at(deal, quantile)
        supply.cards[supply.size - 1] = card
        deal.unseen[card] -= 1
    deal.generator = next_random(search)
    deal_unseen(deal)


@compiled
def _unseen_card_at(view: State, quantile: float) -> int:
    total = 0
    for card in range(CARD_TYPES):
        total += view.unseen[card]
    before = int(quantile * total)
    card = 0
    for place in range(CARD_TYPES):
        card = place % FACE_COUNT * DIE_SIDES + place // FACE_COUNT
        before -= view.unseen[card]
        if before < 0:
            break
    return card


@compiled
def _play_in_rollout(state: State, move: int) -> None:
    """A buy takes the deck's bottom cards, so that later deals do not depend on who bought."""
    deck = state.deck
    if move == BUY_MOVE and deck.size > CARDS_BOUGHT:
        for _ in range(CARDS_BOUGHT):
            bottom = deck.cards[0]
            for position in range(deck.size - 1):
                deck.cards[position] = deck.cards[position + 1]
            deck.cards[deck.size - 1] = bottom
    play(state, move)


@compiled
def _play_out(search: Search, network: Network, line: Line, outlooks: NDArray[np.float32]) -> None:
    state = search.rollout
    seat = state.to_move
    turns_ended = 0
    for step in range(line.length):
        _play_in_rollout(state, line.moves[step])
        turns_ended += line.moves[step] == END_MOVE
        if REVEALS[line.moves[step]]:
            break
    turns = len(outlooks)
    while not state.over:
        search_turn(search, network, state)
        best = search.lines[0]
        if state.to_move == seat:
            if turns_ended > 0:
                _write(outlooks, turns_ended - 1, best.outlook)
            if turns_ended == turns:
                return
            turns_ended += best.moves[best.length - 1] == END_MOVE
        for step in range(best.length):
            _play_in_rollout(state, best.moves[step])
    read_result(state, seat, search.judge.outlook)
    for turn in range(max(0, turns_ended - 1), turns):
        _write(outlooks, turn, search.judge.outlook)


@compiled
def _write(outlooks: NDArray[np.float32], turn: int, outlook: Outlook) -> None:
    outlooks[turn, 0] = outlook.own
    outlooks[turn, 1] = outlook.rivals
    outlooks[turn, 2] = outlook.win
