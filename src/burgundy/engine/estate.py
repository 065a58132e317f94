"""Stacks, triples, and the bonuses that players race for."""

from burgundy.engine.cards import KIND_COUNT
from burgundy.engine.events import EventKind, note_for
from burgundy.engine.native.compiling import compiled
from burgundy.engine.state import TRIPLE, Player, State, by_player_count

FIRST_TRIPLE_POINTS = 1
# Highest first.
ALL_SEVEN_POINTS = by_player_count({1: (3, 1), 2: (3, 1), 3: (4, 2, 1), 4: (4, 3, 2, 1)})


@compiled
def open_cards(player: Player, kind: int) -> int:
    """The size of the open stack of a kind; 0 if there is none."""
    return player.built[kind] % TRIPLE


@compiled
def add_to_estate(state: State, seat: int, card: int, kind: int) -> bool:
    """Lay a card on the stack of a kind and take the bonuses due. True if it closes a triple."""
    player = state.players[seat]
    if open_cards(player, kind) == 0:
        player.open_stack[kind] = player.stack_count
        player.stack_count += 1
    player.built[kind] += 1
    built = state.built[state.built_count]
    built.seat = seat
    built.stack = player.open_stack[kind]
    built.card = card
    state.built_count += 1
    note_for(state, seat, EventKind.BUILD, card, kind)

    closed = open_cards(player, kind) == 0
    if closed:
        note_for(state, seat, EventKind.TRIPLE, kind, state.triple_points[kind])
        _claim_first_triple(state, seat, kind)
    _claim_all_seven(state, seat)
    return closed


@compiled
def _claim_first_triple(state: State, seat: int, kind: int) -> None:
    if not state.first_triple_taken[kind]:
        state.first_triple_taken[kind] = True
        state.first_triple_seat[kind] = seat
        state.players[seat].first_triples += 1
        note_for(state, seat, EventKind.FIRST_TRIPLE, kind, FIRST_TRIPLE_POINTS)


@compiled
def kinds_built(player: Player) -> int:
    kinds = 0
    for kind in range(KIND_COUNT):
        kinds += player.built[kind] > 0
    return kinds


@compiled
def _claim_all_seven(state: State, seat: int) -> None:
    player = state.players[seat]
    if player.all_seven == 0 and kinds_built(player) == KIND_COUNT:
        player.all_seven = ALL_SEVEN_POINTS[state.player_count, state.all_sevens_taken]
        state.all_sevens_taken += 1
        note_for(state, seat, EventKind.ALL_SEVEN, 0, player.all_seven)
