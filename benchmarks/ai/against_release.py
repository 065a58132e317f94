"""Today's `hard` against the `hard` of an earlier commit, with two seats.

    python benchmarks/ai/against_release.py [--commit ad6cb67] [--games 2000] [--first-deal 0]

Each deal is played from both seats. The earlier bot runs in a process of its own, from
`git archive`. The tally is printed as it grows, so a run can be stopped at any time.
"""

import argparse
import subprocess
import sys
import time
from statistics import NormalDist, fmean, stdev

from releases import FIRST_RELEASE, environment_of

from burgundy import Game, make_bot

FIRST_SEED = 7_000_000_000
DEALS_PER_REPORT = 10
NORMAL_95 = NormalDist().inv_cdf(0.975)
MILLISECONDS = 1000
# It reads a seed and the moves so far, and answers with its time and its turn.
OPPONENT = """
import sys, time
from burgundy import Game, make_bot

game = None
for line in sys.stdin:
    seed, *moves = line.strip().split(",")
    if game is None or game.seed != int(seed) or list(game.moves) != moves[: len(game.moves)]:
        game = Game(2, int(seed))
    for move in moves[len(game.moves) :]:
        game.play(move)
    bot, start = make_bot("hard", int(seed)), time.process_time()
    while game.moves[len(moves) :][-1:] != ("end",):
        game.play(bot.choose(game.view(game.to_move)))
    print(time.process_time() - start, *game.moves[len(moves) :], sep=",", flush=True)
"""


class Duel:
    def __init__(self, opponent: subprocess.Popen[str]) -> None:
        self._opponent = opponent
        self.own_seconds: list[float] = []
        self.their_seconds: list[float] = []

    def play(self, seed: int, seat: int) -> tuple[float, int]:
        """Today's share of the win, and its lead in points."""
        game = Game(2, seed)
        while not game.over:
            (self._own_turn if game.to_move == seat else self._their_turn)(game)
        own, their = (game.scores()[each].total for each in (seat, 1 - seat))
        return (seat in game.winners) / len(game.winners), own - their

    def _own_turn(self, game: Game) -> None:
        bot, start, move = make_bot("hard", game.seed), time.process_time(), None
        while move != "end":
            game.play(move := bot.choose(game.view(game.to_move)))
        self.own_seconds.append(time.process_time() - start)

    def _their_turn(self, game: Game) -> None:
        print(game.seed, *game.moves, sep=",", file=self._opponent.stdin, flush=True)
        seconds, *moves = self._opponent.stdout.readline().strip().split(",")
        self.their_seconds.append(float(seconds))
        for move in moves:
            game.play(move)


def with_interval(by_deal: list[float]) -> tuple[float, float]:
    return fmean(by_deal), NORMAL_95 * stdev(by_deal) / len(by_deal) ** 0.5


def compare(environment: dict[str, str], deals: range) -> None:
    command, pipe = [sys.executable, "-c", OPPONENT], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as opponent:
        duel, wins, leads = Duel(opponent), [], []
        for deal in deals:
            results = [duel.play(FIRST_SEED + deal, seat) for seat in (0, 1)]
            wins.append(fmean(win for win, _ in results))
            leads.append(fmean(lead for _, lead in results))
            if len(wins) % DEALS_PER_REPORT == 0:
                # Each side's first turn loads or compiles its code.
                own, their = fmean(duel.own_seconds[1:]), fmean(duel.their_seconds[1:])
                print(
                    f"{2 * len(wins)} games:",
                    "wins {:.1%} ± {:.1%},".format(*with_interval(wins)),
                    "leads by {:.2f} ± {:.2f};".format(*with_interval(leads)),
                    f"a turn takes {own * MILLISECONDS:.1f} ms against {their * MILLISECONDS:.1f}",
                    flush=True,
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=FIRST_RELEASE)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-deal", type=int, default=0)
    arguments = parser.parse_args()
    deals = range(arguments.first_deal, arguments.first_deal + arguments.games // 2)
    with environment_of(arguments.commit) as earlier:
        compare(earlier, deals)


if __name__ == "__main__":
    main()
