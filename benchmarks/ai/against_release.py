"""Today's `hard`, alone at a table of an earlier commit's.

    python -m benchmarks.ai.against_release LOG [--seats 2] [--games 2000] [--commit 2353f6e]

Each deal is played from every seat. The earlier bot runs in a process of its own, from
`git archive`. A run goes on from its log, so give each a log of its own.
"""

import argparse
import math
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

from benchmarks.ai.releases import LAST_RELEASE, environment_of
from benchmarks.ai.weak_games import resumed
from burgundy import Game, make_bot
from burgundy.ai.estimates import points_estimate, rate_estimate, scatter_of

# No training or tuning used these deals.
FIRST_SEED = 7_000_000_000
DEALS_PER_REPORT = 25
MILLISECONDS = 1000
# It reads the seats, a seed and the moves so far, and answers with its time and its turn.
OPPONENT = """
import sys, time
from burgundy import Game, make_bot

game = None
for line in sys.stdin:
    players, seed, *moves = line.strip().split(",")
    if game is None or game.seed != int(seed) or list(game.moves) != moves[: len(game.moves)]:
        game = Game(int(players), int(seed))
    for move in moves[len(game.moves) :]:
        game.play(move)
    bot, start = make_bot("hard", int(seed)), time.process_time()
    while game.moves[len(moves) :][-1:] != ("end",):
        game.play(bot.choose(game.view(game.to_move)))
    print(time.process_time() - start, *game.moves[len(moves) :], sep=",", flush=True)
"""


class Table:
    def __init__(self, players: int, opponent: subprocess.Popen[str]) -> None:
        self._players, self._opponent = players, opponent
        # Each side's first turn loads or compiles its code.
        self._own_turn(Game(players, seed=0))
        self._their_turn(Game(players, seed=0))

    def play_deal(self, number: int) -> dict[str, float]:
        """The means of its games."""
        games = [self._play(FIRST_SEED + number, seat) for seat in range(self._players)]
        return {figure: fmean(game[figure] for game in games) for figure in games[0]}

    def _play(self, seed: int, seat: int) -> dict[str, float]:
        game, own_seconds, their_seconds = Game(self._players, seed), [], []
        while not game.over:
            if game.to_move == seat:
                own_seconds.append(self._own_turn(game))
            else:
                their_seconds.append(self._their_turn(game))
        scores = [score.total for score in game.scores()]
        return {
            "win": (seat in game.winners) / len(game.winners),
            "lead": scores.pop(seat) - fmean(scores),
            "own_seconds": fmean(own_seconds),
            "their_seconds": fmean(their_seconds),
        }

    def _own_turn(self, game: Game) -> float:
        bot, start, move = make_bot("hard", game.seed), time.process_time(), None
        while move != "end":
            game.play(move := bot.choose(game.view(game.to_move)))
        return time.process_time() - start

    def _their_turn(self, game: Game) -> float:
        print(game.players, game.seed, *game.moves, sep=",", file=self._opponent.stdin, flush=True)
        seconds, *moves = self._opponent.stdout.readline().strip().split(",")
        for move in moves:
            game.play(move)
        return float(seconds)


def report(deals: list[dict[str, float]], players: int) -> None:
    wins, leads = ([deal[figure] for deal in deals] for figure in ("win", "lead"))
    rate = rate_estimate(fmean(wins), scatter_of(wins), len(deals))
    lead = points_estimate(fmean(leads), scatter_of(leads), len(deals))
    own, their = (
        fmean(deal[side] for deal in deals) * MILLISECONDS
        for side in ("own_seconds", "their_seconds")
    )
    print(
        f"{players * len(deals)} games:",
        f"wins {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}),",
        f"leads by {lead.value:.2f} ({lead.low:.2f} to {lead.high:.2f});",
        f"a turn takes {own:.1f} ms against {their:.1f}",
        flush=True,
    )


def compare(environment: dict[str, str], players: int, games: int, log: Path) -> None:
    command, pipe = [sys.executable, "-c", OPPONENT], subprocess.PIPE
    wanted, deals = max(2, math.ceil(games / players)), []
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as opponent:
        for deal in resumed(log, wanted, Table(players, opponent).play_deal):
            deals.append(deal)
            if len(deals) % DEALS_PER_REPORT == 0 or len(deals) == wanted:
                report(deals, players)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--commit", default=LAST_RELEASE)
    arguments = parser.parse_args()
    with environment_of(arguments.commit) as earlier:
        compare(earlier, arguments.seats, arguments.games, arguments.log)


if __name__ == "__main__":
    main()
