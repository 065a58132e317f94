"""Which moves are legal. They are kept in the state, so that each position lists them once."""

import numpy as np

from burgundy.engine import moves
from burgundy.engine.actions import RESTOCKED_WORKERS, selling_number, workers_needed
from burgundy.engine.cards import CARD_TYPES, COLOUR_COUNT, KIND_COUNT, die_of, kind_of
from burgundy.engine.cloisters import fits_on
from burgundy.engine.decisions import current_decision, current_die, dismiss, is_among, set_of
from burgundy.engine.effects import may_take
from burgundy.engine.events import EventKind, note
from burgundy.engine.moves import BUILD_ON_MOVES, CONVERT_PRICE, NOTHING, Verb
from burgundy.engine.native.compiling import compiled
from burgundy.engine.piles import can_draw, position_of
from burgundy.engine.state import (
    ANIMAL_STOCK,
    GOODS_STOCK,
    MAX_PROJECTS,
    PILES_PER_STOCK,
    Decision,
    Few,
    Player,
    State,
)

BUY_PRICE = 3

# The moves that answer each decision, apart from `skip`.
ANSWERS = {
    Decision.TURN: (Verb.PLAY, Verb.BUY, Verb.END),
    Decision.ACTION: (Verb.TAKE, Verb.BUILD, Verb.SELL, Verb.WORKERS, Verb.SILVER, Verb.CONVERT),
    Decision.OFFER: (Verb.KEEP, Verb.USE),
    Decision.DROP: (Verb.DROP,),
    Decision.CONVERT: (Verb.CONVERT,),
    Decision.BONUS: (Verb.BONUS,),
    Decision.GOOD: (Verb.GOOD,),
    Decision.ANIMAL: (Verb.ANIMAL,),
    Decision.CARPENTER: (Verb.TAKE,),
    Decision.CHURCH: (Verb.TAKE,),
    Decision.MARKET: (Verb.TAKE,),
    Decision.BOARDINGHOUSE: (Verb.GOOD, Verb.ANIMAL),
    Decision.WAREHOUSE: (Verb.SELL,),
    Decision.CITYHALL: (Verb.BUILD,),
}
_ANSWER_SETS = np.array([set_of(*ANSWERS[decision]) for decision in sorted(Decision)])


@compiled
def answers(verb: int, decision: int) -> bool:
    return is_among(verb, _ANSWER_SETS[decision])


@compiled
def may_skip(state: State, decision: int) -> bool:
    """Converting may stop at any time. Which effects may be declined is a ruling."""
    return decision == Decision.CONVERT or is_among(decision, state.rulings.may_decline)


@compiled
def is_legal(state: State, move: int) -> bool:
    found = False
    for position in range(state.legal_count):
        found |= state.legal[position] == move
    return found


@compiled
def settle(state: State) -> None:
    """List the legal moves. An effect or pick that has none lapses."""
    state.legal_count = 0
    while not state.over:
        decision = current_decision(state)
        _list_moves(state, state.players[state.to_move], decision)
        if state.legal_count > 0:
            if may_skip(state, decision):
                _allow(state, moves.SKIP_MOVE)
            return
        note(state, EventKind.LAPSE, decision, 0)
        dismiss(state)


@compiled
def _list_moves(state: State, player: Player, decision: int) -> None:
    """Seeded bots pick by position, so the order of the moves must stay as it is."""
    if decision == Decision.TURN:
        _list_turn(state, player)
    else:
        _list_answers(state, player, decision, current_die(state))


@compiled
def _list_answers(state: State, player: Player, decision: int, die: int) -> None:
    if answers(Verb.TAKE, decision):
        _list_takes(state, player, decision, die)
    if answers(Verb.BUILD, decision):
        _list_builds(state, player, die)
    if answers(Verb.SELL, decision):
        _list_sales(state, player, die)
    if answers(Verb.WORKERS, decision) and player.workers < RESTOCKED_WORKERS:
        _allow(state, moves.WORKERS_MOVE)
    if answers(Verb.SILVER, decision):
        _allow(state, moves.SILVER_MOVE)
    if answers(Verb.CONVERT, decision):
        _list_conversions(state, player)

    if answers(Verb.KEEP, decision):
        _allow_each(state, moves.KEEP_MOVES, state.offer, state.offer.size)
    if answers(Verb.USE, decision):
        _allow_each(state, moves.USE_MOVES, state.offer, state.offer.size)
    if answers(Verb.DROP, decision):
        # The project that has just arrived lies beyond these, and stays.
        _allow_each(state, moves.DROP_MOVES, player.projects, MAX_PROJECTS)
    if answers(Verb.GOOD, decision):
        _list_picks(state, GOODS_STOCK, moves.GOOD_MOVES)
    if answers(Verb.ANIMAL, decision):
        _list_picks(state, ANIMAL_STOCK, moves.ANIMAL_MOVES)
    if answers(Verb.BONUS, decision):
        for slot in range(state.round_bonuses[state.round].size):
            _allow(state, moves.BONUS_MOVES + slot)


@compiled
def _allow(state: State, move: int) -> None:
    state.legal[state.legal_count] = move
    state.legal_count += 1


@compiled
def _allow_each(state: State, first_move: int, few: Few, count: int) -> None:
    """A move for each of the first few cards. Identical moves count as one."""
    for position in range(count):
        if position_of(few, few.cards[position]) == position:
            _allow(state, first_move + few.cards[position])


@compiled
def _list_turn(state: State, player: Player) -> None:
    if state.played or player.hand.size == 0:
        _allow(state, moves.END_MOVE)
    else:
        _allow_each(state, moves.PLAY_MOVES, player.hand, player.hand.size)
    if not state.bought and player.silver >= BUY_PRICE and can_draw(state):
        _allow(state, moves.BUY_MOVE)


@compiled
def _list_takes(state: State, player: Player, decision: int, die: int) -> None:
    for position in range(state.display_size):
        shown = state.display[position]
        if workers_needed(die, shown.row) <= player.workers:
            move = moves.TAKE_MOVES + (shown.row - 1) * CARD_TYPES + shown.card
            if may_take(decision, kind_of(shown.card)) and not is_legal(state, move):
                _allow(state, move)


@compiled
def _list_builds(state: State, player: Player, die: int) -> None:
    for position in range(player.projects.size):
        card = player.projects.cards[position]
        is_twin = position_of(player.projects, card) < position
        if is_twin or workers_needed(die, die_of(card)) > player.workers:
            continue
        _allow(state, moves.BUILD_MOVES + card)
        for kind in range(KIND_COUNT):
            move = BUILD_ON_MOVES[card, kind]
            if move != NOTHING and fits_on(player, card, kind):
                _allow(state, move)


@compiled
def _list_sales(state: State, player: Player, die: int) -> None:
    for colour in range(COLOUR_COUNT):
        has_goods = player.goods[colour] > 0
        if has_goods and workers_needed(die, selling_number(die, colour)) <= player.workers:
            _allow(state, moves.SELL_MOVES + colour)


@compiled
def _list_conversions(state: State, player: Player) -> None:
    fewest_workers = max(0, CONVERT_PRICE - player.silver)
    for workers in range(fewest_workers, min(CONVERT_PRICE, player.workers) + 1):
        _allow(state, moves.CONVERT_MOVES + workers)


@compiled
def _list_picks(state: State, stock: int, first_move: int) -> None:
    for pile in range(PILES_PER_STOCK):
        if state.stocks[stock].piles[pile].size > 0:
            _allow(state, first_move + pile)
