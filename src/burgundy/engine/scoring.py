"""Points by source, and who wins."""

import numpy as np

from burgundy.engine.cards import ANIMAL_TYPES, COLOUR_COUNT, KIND_COUNT
from burgundy.engine.estate import FIRST_TRIPLE_POINTS
from burgundy.engine.native.compiling import compiled
from burgundy.engine.state import AARON, TRIPLE, Player, State, is_solo

START_CARD_POINTS = 1
# For a set of 0, 1, 2, 3 and 4 different animals.
ANIMAL_SET_POINTS = np.array([0, 0, 1, 2, 4])

ScoreBySource = tuple[int, int, int, int, int, int, int]


@compiled
def triple_points(state: State, player: Player) -> int:
    points = 0
    for kind in range(KIND_COUNT):
        points += player.built[kind] // TRIPLE * state.triple_points[kind]
    return points


@compiled
def animal_points(player: Player) -> int:
    """Each set takes one of every animal that is left."""
    points = 0
    sets = 0
    while True:
        different = 0
        for animal in range(ANIMAL_TYPES):
            different += player.animals[animal] > sets
        if different == 0:
            return points
        points += int(ANIMAL_SET_POINTS[different])
        sets += 1


@compiled
def score_by_source(state: State, seat: int) -> ScoreBySource:
    player = state.players[seat]
    has_start_card = not is_solo(state) and state.start_seat == seat
    return (
        triple_points(state, player),
        player.first_triples * FIRST_TRIPLE_POINTS,
        player.all_seven,
        player.points,
        player.sold_points,
        animal_points(player),
        START_CARD_POINTS if has_start_card else 0,
    )


@compiled
def total_score(state: State, seat: int) -> int:
    triples, firsts, all_seven, points, goods, animals, start_card = score_by_source(state, seat)
    return triples + firsts + all_seven + points + goods + animals + start_card


@compiled
def storage(player: Player) -> int:
    """What breaks a tie."""
    count = player.workers + player.silver
    for colour in range(COLOUR_COUNT):
        count += player.goods[colour]
    for animal in range(ANIMAL_TYPES):
        count += player.animals[animal]
    return count


@compiled
def aaron_is_ahead(state: State) -> bool:
    return total_score(state, AARON) > total_score(state, 0)


@compiled
def wins(state: State, seat: int) -> bool:
    """Whether a seat has won a game that is over, alone or shared."""
    if is_solo(state):
        return state.lost_in_round == 0
    own = (total_score(state, seat), storage(state.players[seat]))
    for other in range(state.player_count):
        if (total_score(state, other), storage(state.players[other])) > own:
            return False
    return True
