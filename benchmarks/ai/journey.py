"""How hard each stage of the journey is, and how often its stars are won.

    python benchmarks/ai/journey.py [--games 100] [STAGE ...]

Prints a row for each stage. docs/figures.md sums them up.
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

from burgundy import Game, make_bot
from burgundy.ai.estimates import rate_estimate, scatter_of
from burgundy.match.journey.goals import Course
from burgundy.match.journey.stage import WIN_STAR, Stage
from burgundy.match.journey.stages import STAGES, number_of

FIRST_SEED = 8_000_000_000
# No one level tells both the first stages and the last ones apart.
PANEL = ("level-1", "level-2", "level-9")


def stars_won(stage: Stage, level: str, seed: int) -> set[int]:
    game, bot = Game.of(stage.deal(seed)), make_bot(level, seed)
    while not game.over:
        game.play(bot.choose(game.view(0)))
    return stage.stars(Course(game.view(0), game.events()))


def rate(games: Sequence[set[int]], star: int) -> str:
    """The share of games that won a star, in percent, with its 95% interval."""
    won = [float(star in stars) for stars in games]
    estimate = rate_estimate(fmean(won), scatter_of(won), len(won))
    value, low, high = (round(100 * (share or 0)) for share in vars(estimate).values())
    return f"{value} ({low} to {high})"


def row(stage: Stage, games_each: int) -> str:
    played = {
        level: [
            stars_won(stage, level, FIRST_SEED + game * len(PANEL) + place)
            for game in range(games_each)
        ]
        for place, level in enumerate(PANEL)
    }
    by_all = [stars for games in played.values() for stars in games]
    by_the_best = (rate(played[PANEL[-1]], star) for star in range(stage.star_count))
    cells = [f"{number_of(stage)} `{stage.id}`", rate(by_all, WIN_STAR), *by_the_best]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    known = {stage.id: stage for stage in STAGES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=", ".join(known))
    parser.add_argument("--games", type=int, default=100, help="for each level and stage")
    arguments = parser.parse_args()
    if unknown := set(arguments.stages) - set(known):
        parser.error(f"no stage is called {', '.join(unknown)}")
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    for name in arguments.stages or known:
        print(row(known[name], arguments.games), flush=True)


if __name__ == "__main__":
    main()
