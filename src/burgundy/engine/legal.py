"""Which moves are legal. They are kept in the state, so that each position lists them once."""

from burgundy.engine import moves
from burgundy.engine.actions import RESTOCKED_WORKERS, selling_number, workers_needed
from burgundy.engine.cards import CARD_TYPES, COLOUR_COUNT, KIND_COUNT, die_of, kind_of
from burgundy.engine.decisions import current_decision, current_die, dismiss, is_among
from burgundy.engine.effects import may_take
from burgundy.engine.estate import fits_on
from burgundy.engine.events import EventKind, note
from burgundy.engine.moves import BUILD_ON_MOVES, CONVERT_PRICE, NOTHING
from burgundy.engine.native.compiling import compiled
from burgundy.engine.piles import can_draw, position_of
from burgundy.engine.state import (
    ANIMAL_STOCK,
    ANY_DIE,
    GOODS_STOCK,
    MAX_PROJECTS,
    PILES_PER_STOCK,
    Decision,
    Few,
    Player,
    State,
)

BUY_PRICE = 3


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
            if is_among(decision, state.rulings.may_decline):
                _allow(state, moves.SKIP_MOVE)
            return
        note(state, EventKind.LAPSE, decision, 0)
        dismiss(state)


@compiled
def _list_moves(state: State, player: Player, decision: int) -> None:
    if decision == Decision.TURN:
        _list_turn(state, player)
    elif decision == Decision.ACTION:
        _list_actions(state, player, current_die(state))
    elif decision == Decision.OFFER:
        _allow_each(state, moves.KEEP_MOVES, state.offer, state.offer.size)
        _allow_each(state, moves.USE_MOVES, state.offer, state.offer.size)
    elif decision == Decision.DROP:
        _allow_each(state, moves.DROP_MOVES, player.projects, MAX_PROJECTS)
    elif decision == Decision.CONVERT:
        _list_conversions(state, player)
    elif decision == Decision.BONUS:
        for slot in range(state.round_bonuses[state.round].size):
            _allow(state, moves.BONUS_MOVES + slot)
    elif decision == Decision.WAREHOUSE:
        _list_sales(state, player, ANY_DIE)
    elif decision == Decision.CITYHALL:
        _list_builds(state, player, ANY_DIE)
    elif decision in (Decision.GOOD, Decision.ANIMAL, Decision.BOARDINGHOUSE):
        if decision != Decision.ANIMAL:
            _list_picks(state, GOODS_STOCK, moves.GOOD_MOVES)
        if decision != Decision.GOOD:
            _list_picks(state, ANIMAL_STOCK, moves.ANIMAL_MOVES)
    else:
        _list_takes(state, player, decision, ANY_DIE)


@compiled
def _allow(state: State, move: int) -> None:
    state.legal[state.legal_count] = move
    state.legal_count += 1


@compiled
def _allow_each(state: State, first_move: int, few: Few, count: int) -> None:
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
def _list_actions(state: State, player: Player, die: int) -> None:
    _list_takes(state, player, Decision.ACTION, die)
    _list_builds(state, player, die)
    _list_sales(state, player, die)
    if player.workers < RESTOCKED_WORKERS:
        _allow(state, moves.WORKERS_MOVE)
    _allow(state, moves.SILVER_MOVE)
    _list_conversions(state, player)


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
            if BUILD_ON_MOVES[card, kind] != NOTHING and fits_on(player, card, kind):
                _allow(state, BUILD_ON_MOVES[card, kind])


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
