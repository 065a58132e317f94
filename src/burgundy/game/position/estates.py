"""Estates, and the bonuses that they have earned."""

from collections.abc import Mapping

from burgundy.engine.cards import KIND_COUNT, KIND_OF_CARD, KINDS
from burgundy.engine.cloisters import kind_of_stack, other_stacks
from burgundy.engine.estate import ALL_SEVEN_POINTS
from burgundy.engine.state import AARON, TRIPLE, State
from burgundy.game.errors import PositionError
from burgundy.game.names import CARDS
from burgundy.game.position.placing import Unplaced, check_size
from burgundy.game.position.statements import Statements, groups, index_of, items

Owners = Mapping[int, Statements]
"""The lines about each seat, with Aaron in his."""
# Cloisters that have since become another kind leave six.
FEWEST_KINDS_WITH_ALL_SEVEN = KIND_COUNT - 1


def place_estates(state: State, owners: Owners, cards: Unplaced) -> None:
    for seat, owner in owners.items():
        with owner.reading("estate") as value:
            for names in groups(value):
                check_size("a stack", names, TRIPLE)
                _place_stack(state, seat, [cards.take(name) for name in names])
    _give_first_triples(state, owners)
    _give_all_sevens(state, owners)


def _place_stack(state: State, seat: int, stack: list[int]) -> None:
    player, kind = state.players[seat], kind_of_stack(stack)
    is_aaron = state.player_count == 1 and seat == AARON
    strangers = [card for card in stack if KIND_OF_CARD[card] != kind]
    if any(is_aaron or kind not in other_stacks(card) for card in strangers):
        raise PositionError("position_mixed_stack", cards=" ".join(CARDS[card] for card in stack))
    if len(stack) < TRIPLE:
        if player.built[kind] % TRIPLE:
            raise PositionError("position_two_open_stacks", kind=KINDS[kind])
        player.open_stack[kind] = player.stack_count
    for card in stack:
        built = state.built[state.built_count]
        built.seat, built.stack, built.card = seat, player.stack_count, card
        state.built_count += 1
    player.built[kind] += len(stack)
    player.stack_count += 1


def _give_first_triples(state: State, owners: Owners) -> None:
    """A bonus that is left out goes to the only one who could have it."""
    claims: dict[int, list[int]] = {}
    for seat, owner in owners.items():
        with owner.reading("first-triples") as value:
            for name in items(value):
                claims.setdefault(index_of(name, KINDS), []).append(seat)
    for kind in range(KIND_COUNT):
        closers = [seat for seat in owners if state.players[seat].built[kind] >= TRIPLE]
        holders = claims.get(kind, closers)
        if not holders:
            continue
        if holders[1:] or holders[0] not in closers:
            key = "first-triples" if kind in claims else "estate"
            owners[holders[-1]].refuse(key, "position_first_triple", kind=KINDS[kind])
        state.first_triple_taken[kind], state.first_triple_seat[kind] = True, holders[0]
        state.players[holders[0]].first_triples += 1


def _give_all_sevens(state: State, owners: Owners) -> None:
    """One that is left out goes to the only one who could have it."""
    on_offer = ALL_SEVEN_POINTS[state.player_count, : len(owners)].tolist()
    kinds = {seat: sum(map(bool, state.players[seat].built)) for seat in owners}
    taken = {seat: owner.number("all-seven", 0, 0, on_offer[0]) for seat, owner in owners.items()}
    holders = [seat for seat in owners if taken[seat] or kinds[seat] == KIND_COUNT]
    left = on_offer[: len(holders)]
    for seat in sorted(holders, key=lambda seat: not taken[seat]):
        points = taken[seat] or (left[0] if len(left) == 1 else 0)
        if points not in left or kinds[seat] < FEWEST_KINDS_WITH_ALL_SEVEN:
            key = "all-seven" if taken[seat] else "estate"
            owners[seat].refuse(key, "position_all_seven", points=", ".join(map(str, on_offer)))
        left.remove(points)
        state.players[seat].all_seven = points
    state.all_sevens_taken = len(holders)
