"""The cloister is wild. All of that rule is here."""

from collections.abc import Iterable

from burgundy.engine.cards import CLOISTER, KIND_COUNT, KIND_OF_CARD, kind_of
from burgundy.engine.effects import gain_points
from burgundy.engine.estate import add_to_estate, open_cards
from burgundy.engine.native.compiling import compiled
from burgundy.engine.state import AARON, Player, State

AARON_CLOISTER_POINTS = 1


def other_stacks(card: int) -> list[int]:
    """A cloister may go on a stack of any other kind, and any other kind on cloisters."""
    if KIND_OF_CARD[card] == CLOISTER:
        return [kind for kind in range(KIND_COUNT) if kind != CLOISTER]
    return [CLOISTER]


@compiled
def fits_on(player: Player, card: int, stack: int) -> bool:
    """Whether a card may go on one of its `other_stacks` now."""
    if open_cards(player, stack) == 0:
        return False
    if kind_of(card) == CLOISTER:
        return True
    # Ruling: nobody has two open stacks of a kind, so the cloisters cannot become a second.
    return open_cards(player, kind_of(card)) == 0


@compiled
def join_other_stack(player: Player, card: int, stack: int) -> int:
    """Ready a stack for a card that `fits_on` it. Returns the kind that both then are, for good."""
    if kind_of(card) == CLOISTER:
        # Ruling: it is no cloister any more, not even for the all-seven bonus.
        return stack
    kind = kind_of(card)
    cloisters = open_cards(player, CLOISTER)
    player.built[CLOISTER] -= cloisters
    player.built[kind] += cloisters
    player.open_stack[kind] = player.open_stack[CLOISTER]
    return kind


def kind_of_stack(cards: Iterable[int]) -> int:
    """A stack counts as cloisters only while it holds nothing else."""
    kinds = (int(KIND_OF_CARD[card]) for card in cards)
    return next((kind for kind in kinds if kind != CLOISTER), CLOISTER)


@compiled
def add_to_aarons_estate(state: State, card: int) -> None:
    """Aaron's cloisters are not wild, and each gives the player a point as it arrives."""
    add_to_estate(state, AARON, card, kind_of(card))
    if kind_of(card) == CLOISTER:
        gain_points(state, AARON_CLOISTER_POINTS)
