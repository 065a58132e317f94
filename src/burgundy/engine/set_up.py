"""From a full box to the first turn."""

from burgundy.engine.legal import settle
from burgundy.engine.native.compiling import compiled
from burgundy.engine.piles import gather_and_shuffle, pop, split, store
from burgundy.engine.rounds import start_round
from burgundy.engine.state import ROUND_COUNT, State, by_player_count, is_solo

# By seat.
STARTING_WORKERS = by_player_count({1: (1,), 2: (0, 1), 3: (0, 1, 1), 4: (0, 1, 1, 2)})
STARTING_SILVER = 1


@compiled
def set_up(state: State) -> None:
    """Shuffle and deal a box: a state with only its edition, options and generator filled in."""
    gather_and_shuffle(state, state.unseen, state.deck)
    for stock in range(len(state.stocks)):
        piles = state.stocks[stock].piles
        gather_and_shuffle(state, state.stocks[stock].unseen, piles[0])
        for seat in range(state.player_count):
            store(state, seat, stock, pop(piles[0]))
        split(piles[0], piles[1])
    for seat in range(state.player_count):
        state.players[seat].workers += int(STARTING_WORKERS[state.player_count, seat])
        state.players[seat].silver += STARTING_SILVER
    if is_solo(state):
        _deal_aarons_piles(state)
    start_round(state)
    settle(state)


@compiled
def _deal_aarons_piles(state: State) -> None:
    aaron = state.aaron_cards
    for pile in range(ROUND_COUNT):
        state.aaron_piles[pile] = min(state.aaron_piles[pile], state.deck.size - aaron.size)
        aaron.size += state.aaron_piles[pile]
    for position in range(aaron.size - 1, -1, -1):
        aaron.cards[position] = pop(state.deck)
