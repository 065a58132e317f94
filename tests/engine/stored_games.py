"""Whole games, stored move for move.

After `players` and `seed`, each line is `seat | move | scores after it | legal moves before it`.
In solo the last score is Aaron's. The last line lists the winning seats.
"""

from pathlib import Path

from burgundy import Game

PLAYTHROUGHS = sorted(Path(__file__).with_name("playthroughs").glob("*.txt"))


def read(path):
    """The game before its first move, the fields of each line, and the winners."""
    players, seed, *moves, winners = path.read_text("utf-8").splitlines()
    game = Game(int(players.split()[1]), int(seed.split()[1]))
    winning_seats = [int(word) for word in winners.split() if word.isdigit()]
    return game, [line.split(" | ") for line in moves], winning_seats
