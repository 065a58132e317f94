"""How long the strong levels think for a whole turn, beside those of an earlier commit.

    python benchmarks/ai/pace.py [--commit ad6cb67] [--level hard ...] [--seats 1 ...]

The two take turns, in processes of their own. Each figure is the median of the runs' means, in
processor time.
"""

import argparse
import subprocess
import sys
from statistics import fmean, median

from releases import FIRST_RELEASE, environment_of

RUNS = 3
TURNS_PER_RUN = {"hard": 120, "expert": 30}
SEATS = (1, 2, 3, 4)
MILLISECONDS = 1000
# It plays whole games, and prints the seconds of each turn. The first ones may load or compile.
TIMER = """
import sys, time
from burgundy import Game, make_bot

def timed_turns(level, players, seed):
    game, bot = Game(players, seed), make_bot(level, seed)
    while not game.over:
        start, move = time.process_time(), None
        while move != "end":
            game.play(move := bot.choose(game.view(game.to_move)))
        yield time.process_time() - start

level, (players, fewest, first_seed) = sys.argv[1], map(int, sys.argv[2:])
next(timed_turns("hard", players, first_seed))
turns = []
while len(turns) < fewest:
    turns += timed_turns(level, players, first_seed + len(turns))
print(*turns)
"""


def time_turns(
    level: str, players: int, run: int, environment: dict[str, str] | None = None
) -> list[float]:
    """In milliseconds."""
    turns = TURNS_PER_RUN[level]
    command = [sys.executable, "-c", TIMER, level, *map(str, (players, turns, run * turns))]
    printed = subprocess.check_output(command, env=environment)
    return [float(seconds) * MILLISECONDS for seconds in printed.split()]


def compare(level: str, players: int, earlier: dict[str, str]) -> None:
    runs = [
        (time_turns(level, players, run), time_turns(level, players, run, earlier))
        for run in range(RUNS)
    ]
    print(
        f"{level}, {players} seats: {median(fmean(own) for own, _ in runs):.1f} ms",
        f"against {median(fmean(theirs) for _, theirs in runs):.1f},",
        f"ratio {median(fmean(own) / fmean(theirs) for own, theirs in runs):.2f};",
        f"longest {max(max(own) for own, _ in runs):.0f} ms",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=FIRST_RELEASE)
    parser.add_argument("--level", action="append", choices=TURNS_PER_RUN)
    parser.add_argument("--seats", action="append", type=int, choices=SEATS)
    arguments = parser.parse_args()
    with environment_of(arguments.commit) as earlier:
        for level in arguments.level or TURNS_PER_RUN:
            for players in arguments.seats or SEATS:
                compare(level, players, earlier)


if __name__ == "__main__":
    main()
