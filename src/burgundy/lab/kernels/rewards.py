"""What the end of a game is worth to each seat, in every adapter."""

from burgundy.engine.native.compiling import compiled, entry
from burgundy.engine.scoring import wins
from burgundy.engine.state import State, state_at

WIN, LOSS = 1.0, -1.0


@compiled
def reward(state: State, seat: int) -> float:
    """1 for winning alone, and the seats' rewards sum to 0. In solo, 1 or -1."""
    if not state.over:
        return 0.0
    if state.player_count == 1:
        return WIN if wins(state, seat) else LOSS
    winners = 0
    for other in range(state.player_count):
        winners += wins(state, other)
    share = 1 / winners if wins(state, seat) else 0.0
    return (share * state.player_count - 1) / (state.player_count - 1)


@entry
def reward_at(address: int, seat: int) -> float:
    return reward(state_at(address), seat)
