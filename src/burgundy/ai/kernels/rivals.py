"""Features of all that stays the same through one's own turn: rivals, Aaron and unseen cards."""

from typing import Annotated

from burgundy.ai.kernels import inputs
from burgundy.ai.kernels.inputs import LACKS_KIND, SHARES, Features, scale_last, switch_on
from burgundy.ai.kernels.lookups import KIND_OF
from burgundy.ai.kernels.rough import projects_of, rough_points_to_come
from burgundy.engine.cards import ANIMAL_TYPES, COLOUR_COUNT, KIND_COUNT
from burgundy.engine.estate import kinds_built, open_cards
from burgundy.engine.native.compiling import compiled
from burgundy.engine.native.structs import Count, Real, Struct, struct
from burgundy.engine.scoring import START_CARD_POINTS, total_score
from burgundy.engine.state import (
    AARON,
    LAST_ROUND,
    MAX_PLAYERS,
    ROUND_COUNT,
    TRIPLE,
    AnyPile,
    Player,
    State,
)

# The top entry of a share's axis is a quarter of the unseen cards.
_SHARE_STEPS = SHARES * 4
_USUAL_AARON_CARDS = 12.0


@struct
class Setting(Struct):
    """What one's own features need to know of the rest."""

    unseen: Annotated[list[Count], KIND_COUNT]
    share: Annotated[list[Count], KIND_COUNT]
    nearest_rival: Annotated[list[Count], KIND_COUNT]  # most cards towards a triple
    next_seats_need: Annotated[list[Count], KIND_COUNT]
    scores: Annotated[list[Real], MAX_PLAYERS]  # without the start card, which can change hands
    rough: Annotated[list[Real], MAX_PLAYERS]


@compiled
def need_of(player: Player, kind: int, planned: int) -> int:
    if player.built[kind] + planned == 0:
        return LACKS_KIND
    return (player.built[kind] + planned) % TRIPLE


@compiled
def most_goods(player: Player) -> int:
    most = 0
    for colour in range(COLOUR_COUNT):
        most = max(most, player.goods[colour])
    return most


@compiled
def rarest_animal_count(player: Player) -> int:
    fewest = player.animals[0]
    for animal in range(1, ANIMAL_TYPES):
        fewest = min(fewest, player.animals[animal])
    return fewest


@compiled
def start_card_points(state: State, seat: int) -> int:
    return START_CARD_POINTS if state.player_count > 1 and state.start_seat == seat else 0


@compiled
def describe_setting(state: State, setting: Setting, features: Features) -> None:
    """Fill in the setting, and begin the features with it."""
    features.count = 0
    _count_unseen(state, setting)
    if state.player_count == 1:
        _describe_aaron(state, setting, features)
        return
    best = 0.0
    for kind in range(KIND_COUNT):
        setting.nearest_rival[kind] = 0
    for seat in range(state.player_count):
        if seat != state.to_move:
            setting.scores[seat] = total_score(state, seat) - start_card_points(state, seat)
            setting.rough[seat] = rough_points_to_come(state, seat)
            best = max(best, setting.scores[seat])
    for rival in range(state.player_count - 1):
        seat = (state.to_move + 1 + rival) % state.player_count
        _describe_rival(state.players[seat], rival, setting, features)
        switch_on(features, inputs.RIVAL_GAP, rival, int(best - setting.scores[seat]) // 2)


@compiled
def _count_unseen(state: State, setting: Setting) -> None:
    """Only their sum is counted, which the seat can work out; never where each lies."""
    for kind in range(KIND_COUNT):
        setting.unseen[kind] = 0
    total = _count_kinds(state.deck, setting) + _count_kinds(state.aaron_cards, setting)
    for seat in range(state.player_count):
        total += _count_kinds(state.players[seat].supply, setting)
        if seat != state.to_move:
            total += _count_kinds(state.players[seat].hand, setting)
    for kind in range(KIND_COUNT):
        setting.share[kind] = setting.unseen[kind] * _SHARE_STEPS // max(total, 1)


@compiled
def _count_kinds(pile: AnyPile, setting: Setting) -> int:
    for position in range(pile.size):
        setting.unseen[KIND_OF[pile.cards[position]]] += 1
    return pile.size


@compiled
def _describe_aaron(state: State, setting: Setting, features: Features) -> None:
    aaron = state.players[AARON]
    setting.scores[AARON] = total_score(state, AARON)
    for kind in range(KIND_COUNT):
        cards = open_cards(aaron, kind)
        setting.nearest_rival[kind] = cards
        if state.round < LAST_ROUND:
            has_any = int(aaron.built[kind] > 0)
            taken = state.first_triple_taken[kind]
            switch_on(features, inputs.AARON_STACK, kind, cards, has_any, taken)
            switch_on(features, inputs.AARON_THREAT, kind, cards, setting.share[kind])
    if state.round < LAST_ROUND:
        switch_on(features, inputs.AARON_SEVEN, kinds_built(aaron), aaron.all_seven)
        switch_on(features, inputs.AARON_NEXT, state.aaron_piles[(state.round + 1) % ROUND_COUNT])
        switch_on(features, inputs.AARON_LATER, state.round)
        scale_last(features, float(state.aaron_cards.size), _USUAL_AARON_CARDS)
    if state.lost_in_round:
        switch_on(features, inputs.LOST, 0)


@compiled
def _describe_rival(player: Player, rival: int, setting: Setting, features: Features) -> None:
    for kind in range(KIND_COUNT):
        cards, planned = open_cards(player, kind), projects_of(player, kind)
        setting.nearest_rival[kind] = max(setting.nearest_rival[kind], cards + planned)
        if rival == 0:
            setting.next_seats_need[kind] = need_of(player, kind, planned)
        if cards + planned > 0:
            switch_on(features, inputs.RIVAL_STACK, rival, kind, cards, planned)
    switch_on(features, inputs.RIVAL_PURSE, rival, player.workers, player.silver)
    switch_on(features, inputs.RIVAL_SEVEN, rival, kinds_built(player), player.all_seven)
    spare_kinds = 0
    for animal in range(ANIMAL_TYPES):
        spare_kinds += player.animals[animal] > rarest_animal_count(player)
    switch_on(features, inputs.RIVAL_STORAGE, rival, most_goods(player), spare_kinds)
