"""The strength of every level, and the honesty of the coach's chances.

    python benchmarks/ai/strength.py [--workers N] [--percent 100] [MATCH ...]

Training deals have random 64-bit seeds, and tuning uses seeds far below the first one here.
"""

import argparse
import math
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from burgundy import Move, View
from burgundy.ai.bots.searching_bot import SearchingBot, Style
from burgundy.ai.coach import win_chance
from burgundy.lab import GameResult, run_arena
from burgundy.lab.loading import BotLike

FIRST_SEED = 7_000_000_000
TENTHS = 10
NORMAL_95 = 1.96


@dataclass(frozen=True)
class NoLookAhead:
    """The network of `hard`, taking the best line of each turn at its word."""

    seed: int

    def choose(self, view: View) -> Move:
        return SearchingBot(self.seed, Style()).choose(view)


class Match(NamedTuple):
    bots: list[BotLike]
    players: int
    games: int = 2000
    difficulty: str | None = None
    checks_chances: bool = False


MATCHES = {
    "easy-solo": Match(["easy"], 1),
    "medium-solo": Match(["medium"], 1),
    "network-solo": Match([NoLookAhead], 1),
    "hard-solo": Match(["hard"], 1, checks_chances=True),
    "expert-solo": Match(["expert"], 1, 400),
    "easy-random": Match(["easy", "random"], 2),
    "medium-easy": Match(["medium", "easy"], 2),
    "hard-medium": Match(["hard", "medium"], 2),
    "hard-network": Match(["hard", NoLookAhead], 2),
    "hard-hard": Match(["hard", "hard"], 2, checks_chances=True),
    "expert-hard": Match(["expert", "hard"], 2, 400),
    "hard-three": Match(["hard", "medium"], 3),
    "hard-four": Match(["hard", "medium"], 4, 600),
    **{
        f"{level}-{difficulty}": Match([level], 1, 1000, difficulty)
        for level in ("easy", "medium")
        for difficulty in ("gentle", "kind", "tough", "brutal")
    },
    "hard-tough": Match(["hard"], 1, 400, "tough"),
    "hard-brutal": Match(["hard"], 1, 1000, "brutal", checks_chances=True),
}


class Calibration:
    """The coach's chance as each turn begins, against how the game ended."""

    def __init__(self) -> None:
        # By tenth and deal: turns, the sum of their chances, and the sum of their results.
        self._sums: defaultdict[int, defaultdict[int, list[float]]] = defaultdict(
            lambda: defaultdict(lambda: [0.0, 0.0, 0.0])
        )

    def add(self, result: GameResult) -> None:
        game = result.game().rewound(0)
        begins_turn = True
        for move in result.game().moves:
            if begins_turn:
                chance = win_chance(game.view(game.to_move))
                sums = self._sums[min(int(chance * TENTHS), TENTHS - 1)][result.seed]
                sums[0] += 1
                sums[1] += chance
                sums[2] += 1 / len(result.winners) if game.to_move in result.winners else 0
            game.play(move)
            begins_turn = move == "end"

    def show(self) -> None:
        for tenth, deals in sorted(self._sums.items()):
            turns, predicted, real = map(sum, zip(*deals.values(), strict=True))
            gap = (real - predicted) / turns
            # Turns of one deal share their result, so the interval counts deals.
            squares = sum((won - said - gap * count) ** 2 for count, said, won in deals.values())
            print(
                f"  tenth {tenth + 1}: {turns:.0f} turns of {len(deals)} deals, "
                f"predicted {predicted / turns:.1%}, real {real / turns:.1%} "
                f"± {NORMAL_95 * math.sqrt(squares) / turns:.1%}"
            )


def run(name: str, share: float, workers: int | None) -> None:
    match = MATCHES[name]
    calibration = Calibration()
    result = run_arena(
        match.bots,
        math.ceil(match.games * share),
        players=match.players,
        seed=FIRST_SEED,
        difficulty=match.difficulty,
        time_limit=600,
        workers=workers,
        on_game=calibration.add if match.checks_chances else None,
    )
    wins, score = result.bots[0].win_rate, result.bots[0].score
    print(
        f"{name}: {result.games} games, wins {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}), "
        f"scores {score.value:.2f} ({score.low:.2f} to {score.high:.2f}), "
        f"{len(result.forfeits)} forfeits"
    )
    calibration.show()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--percent", type=float, default=100, help="of each match's games")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    if unknown := set(arguments.matches) - set(MATCHES):
        parser.error(f"no match is called {', '.join(unknown)}")
    for name in arguments.matches or MATCHES:
        run(name, arguments.percent / 100, arguments.workers)


if __name__ == "__main__":
    main()
