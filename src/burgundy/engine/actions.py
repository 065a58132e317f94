"""The six actions, and what they cost in workers."""

from itertools import product

import numpy as np

from burgundy.engine.cards import (
    DICE_OF_COLOUR,
    DIE_SIDES,
    colour_of,
    die_of,
    face_of,
    kind_of,
    turns_between,
    value_of,
)
from burgundy.engine.cloisters import join_other_stack
from burgundy.engine.decisions import ask, current_die
from burgundy.engine.effects import gain_silver, gain_workers, start_effect
from burgundy.engine.estate import add_to_estate
from burgundy.engine.events import EventKind, note
from burgundy.engine.moves import CARD_OF, CONVERT_PRICE, ITEM_OF, NOTHING, VERB_OF, Verb
from burgundy.engine.native.compiling import compiled, inlined
from burgundy.engine.piles import discard, push, remove
from burgundy.engine.state import ANY_DIE, MAX_PROJECTS, Decision, Player, State

SILVER_PER_GOOD = 1
RESTOCKED_WORKERS = 2
ACTION_SILVER = 1
CONVERT_POINTS = 1

# By die, then number. `ANY_DIE` on either side needs none.
_WORKERS_NEEDED = np.zeros((DIE_SIDES + 1, DIE_SIDES + 1), np.int8)
for _die, _number in product(range(1, DIE_SIDES + 1), repeat=2):
    _WORKERS_NEEDED[_die, _number] = turns_between(_die, _number)


@compiled
def workers_needed(die: int, number: int) -> int:
    return int(_WORKERS_NEEDED[die, number])


@compiled
def selling_number(die: int, colour: int) -> int:
    """The nearer of the two numbers that sell a colour."""
    low, high = int(DICE_OF_COLOUR[colour, 0]), int(DICE_OF_COLOUR[colour, 1])
    return low if workers_needed(die, low) <= workers_needed(die, high) else high


@inlined
def number_wanted(state: State, move: int) -> int:
    """What the die must show for a move. Only taking, building and selling ask for a number."""
    verb = VERB_OF[move]
    if verb == Verb.TAKE:
        return int(ITEM_OF[move])
    if verb == Verb.BUILD:
        return die_of(int(CARD_OF[move]))
    if verb == Verb.SELL:
        return selling_number(current_die(state), int(ITEM_OF[move]))
    return ANY_DIE


@inlined
def cost_of(state: State, move: int) -> int:
    return workers_needed(current_die(state), number_wanted(state, move))


@compiled
def add_project(state: State, player: Player, card: int) -> None:
    push(player.projects, card)
    if player.projects.size > MAX_PROJECTS:
        ask(state, Decision.DROP, 0)


@compiled
def drop(state: State, player: Player, card: int) -> None:
    remove(player.projects, card)
    discard(state, card)
    note(state, EventKind.DROP, card, 0)


@compiled
def display_position(state: State, row: int, card: int) -> int:
    """Where a card first lies in a row, or the display's size if it is not there."""
    for position in range(state.display_size):
        if state.display[position].row == row and state.display[position].card == card:
            return position
    return state.display_size


@inlined
def take(state: State, player: Player, row: int, card: int) -> None:
    """The later cards of the display move up."""
    is_found = False
    for position in range(state.display_size - 1):
        shown = state.display[position]
        is_found |= (shown.row == row) & (shown.card == card)
        staying = state.display[position + is_found]
        shown.row, shown.card = staying.row, staying.card
    state.display_size -= 1
    note(state, EventKind.TAKE, card, row)
    add_project(state, player, card)


@compiled
def build(state: State, player: Player, card: int, on_kind: int) -> None:
    remove(player.projects, card)
    kind = kind_of(card) if on_kind == NOTHING else join_other_stack(player, card, on_kind)
    closes_triple = add_to_estate(state, state.to_move, card, kind)
    # Ruling: the bonus is answered after the effect and all it sets off, so it is asked first.
    if closes_triple:
        ask(state, Decision.BONUS, 0)
    start_effect(state, face_of(card))


@compiled
def sell(state: State, player: Player, colour: int) -> None:
    """Sell every good of one colour, and take the start card."""
    note(state, EventKind.SELL, colour, player.goods[colour])
    player.silver += player.goods[colour] * SILVER_PER_GOOD
    player.sold_count += player.goods[colour]
    player.goods[colour] = 0
    for position in range(state.owned_goods_count):
        owned = state.owned_goods[position]
        if owned.seat == state.to_move and colour_of(owned.good) == colour and not owned.sold:
            owned.sold = True
            player.sold_points += value_of(owned.good)
    state.sold_this_round = True
    if state.start_seat != state.to_move:
        state.start_seat = state.to_move
        note(state, EventKind.START_CARD, 0, 0)


@compiled
def restock(state: State, player: Player) -> None:
    gain_workers(state, RESTOCKED_WORKERS - player.workers)


@compiled
def take_silver(state: State) -> None:
    gain_silver(state, ACTION_SILVER)


@compiled
def convert(state: State, player: Player, workers: int) -> None:
    silver = CONVERT_PRICE - workers
    player.workers -= workers
    player.silver -= silver
    player.points += CONVERT_POINTS
    note(state, EventKind.CONVERT, workers, silver)
    if player.workers + player.silver >= CONVERT_PRICE:
        ask(state, Decision.CONVERT, 0)
