"""Moving cards on and off piles: the deck, the discard pile, goods and animals."""

from burgundy.engine.cards import colour_of
from burgundy.engine.chance import shuffle
from burgundy.engine.events import EventKind, note
from burgundy.engine.native.compiling import compiled, inlined
from burgundy.engine.state import GOODS_STOCK, MAX_FEW, AnyPile, Few, Pile, State


@compiled
def push(pile: AnyPile, card: int) -> None:
    pile.cards[pile.size] = card
    pile.size += 1


@compiled
def pop(pile: AnyPile) -> int:
    pile.size -= 1
    card = pile.cards[pile.size]
    # A card left behind in the array would reach a view.
    pile.cards[pile.size] = 0
    return card


@compiled
def position_of(few: Few, card: int) -> int:
    """Where a card first lies, or the size if it is not there."""
    for position in range(few.size):
        if few.cards[position] == card:
            return position
    return few.size


@inlined
def remove(few: Few, card: int) -> None:
    """The later cards move up."""
    is_found = False
    for position in range(MAX_FEW - 1):
        is_found |= few.cards[position] == card
        few.cards[position] = few.cards[position + is_found]
    pop(few)


@compiled
def gather_and_shuffle(state: State, counts: list[int], pile: AnyPile) -> None:
    """Turn counted cards into a pile in canonical order, then shuffle it."""
    for card in range(len(counts) - 1, -1, -1):
        for _ in range(counts[card]):
            push(pile, card)
        counts[card] = 0
    shuffle(state, pile)


@compiled
def discard(state: State, card: int) -> None:
    state.discard[card] += 1
    state.discard_size += 1


@compiled
def can_draw(state: State) -> bool:
    return state.deck.size + state.discard_size > 0


@compiled
def draw(state: State) -> int:
    """Take the deck's top card. The caller has asked `can_draw`."""
    if state.deck.size == 0:
        gather_and_shuffle(state, state.discard, state.deck)
        state.discard_size = 0
        note(state, EventKind.RESHUFFLE, 0, 0)
    return pop(state.deck)


@compiled
def split(full: Pile, empty: Pile) -> None:
    """Move the lower half of a pile, rounded down, to the empty one."""
    half = full.size // 2
    for position in range(half):
        push(empty, full.cards[position])
    for position in range(half, full.size):
        full.cards[position - half] = full.cards[position]
    for _ in range(half):
        pop(full)


@compiled
def store(state: State, seat: int, stock: int, card: int) -> None:
    """Put a good or an animal into a seat's storage."""
    player = state.players[seat]
    if stock == GOODS_STOCK:
        player.goods[colour_of(card)] += 1
        owned = state.owned_goods[state.owned_goods_count]
        owned.seat = seat
        owned.good = card
        state.owned_goods_count += 1
    else:
        player.animals[card] += 1


@compiled
def pick(state: State, stock: int, pile: int) -> None:
    """Take the top good or animal of a pile."""
    piles = state.stocks[stock].piles
    card = pop(piles[pile])
    store(state, state.to_move, stock, card)
    note(state, EventKind.GOOD if stock == GOODS_STOCK else EventKind.ANIMAL, card, pile)
    if piles[pile].size == 0:
        split(piles[1 - pile], piles[pile])
