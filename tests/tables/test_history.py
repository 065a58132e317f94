"""What a player's results add up to."""

from burgundy.tables.results.history import ALL, LATEST_GAMES, history_of, streaks_of
from tests.tables.helpers import current_player, pad_game


def test_sums_and_streaks_reach_back_beyond_the_charted_games(service):
    # The other column has no points, so the first wins with any. Swapped, the player loses.
    wins = [True] * 4 + [False] + [True, False] * (LATEST_GAMES // 2 - 1) + [True, True]
    for number, won in enumerate(wins):
        names = ("媽媽", "Amy") if won else ("Amy", "媽媽")
        pad_game(service, "ann", f"{number:016x}", points=number + 1, names=names)
    player = current_player(service)
    summary = history_of(service, player)[ALL]
    scores = [number + 1 if won else 0 for number, won in enumerate(wins)]
    assert (summary.games, summary.wins, summary.best_score) == (35, 20, 35)
    assert summary.mean_score == sum(scores) / len(scores)
    assert streaks_of(service, player, summary) == ([1, 0] * 14 + [1, 2], 4)
