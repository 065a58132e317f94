"""Whether the coach's figures are true, and what each level loses a turn.

    python benchmarks/ai/coach.py costs|chances|skill [--games N]

`costs` sets each cost that a review shows beside play-outs to the end of the game, in other deals.
`chances` sets `win_chance` beside how often `level-9` then wins, in the positions of strong and of
careless players. `skill` reviews each level's games, for the table in `even_match.py`.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import NormalDist, fmean, stdev

from burgundy import Game, Move, Options, View, make_bot
from burgundy.ai import LADDER
from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach import Mistake, review, win_chance
from burgundy.ai.coach.comparison import margin_of
from burgundy.ai.kernels.inputs import TURNS
from burgundy.game.difficulties import DIFFICULTIES

FIRST_SEED = 7_000_000_000
NORMAL_95 = NormalDist().inv_cdf(0.975)
RANDOM_SHARE = 0.25
LONG_DEALS = 1500
ENDLESS_WORK = 10**9
POINTS_ALLOWED, CHANCE_ALLOWED = 0.5, 0.05
TENTHS = 10
POSITIONS_PER_GAME = 3
DEALS_PER_POSITION = 12
SETTINGS = {
    **{name: (1, options) for name, options in DIFFICULTIES.items()},
    **{f"{players} seats": (players, Options()) for players in (2, 3, 4)},
}


def played(setting: str, number: int, level: str, random_share: float = 0) -> Game:
    players, options = SETTINGS[setting]
    seed = FIRST_SEED + number
    game, bot, chance = (
        Game(players, seed, options=options),
        make_bot(level, seed),
        random.Random(seed),
    )
    while not game.over:
        view = game.view(game.to_move)
        is_random = chance.random() < random_share
        game.play(chance.choice(view.legal_moves()) if is_random else bot.choose(view))
    return game


def reach(samples: list[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    return NORMAL_95 * stdev(samples) / len(samples) ** 0.5 if samples[1:] else float("nan")


def to_new_card(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    return moves[: next(step for step, move in enumerate(moves) if not move.undoable) + 1]


def long_costs(view: View, mistake: Mistake) -> tuple[list[float], list[float]]:
    """By deal: what the mistake cost in points and in chance, by real final results."""
    analysis = TurnAnalysis(view, FIRST_SEED)
    lines = [analysis.lines(1, to_new_card(moves))[0] for moves in (mistake.better, mistake.played)]
    deals = list(islice(analysis.play_outs(lines, TURNS, ENDLESS_WORK), LONG_DEALS))
    points = [margin_of(better) - margin_of(worse) for better, worse in deals]
    return points, [better.win - worse.win for better, worse in deals]


def costs(games: int) -> None:
    shown = right_in_points = right_in_chance = right = 0
    for number in range(games):
        setting = ("printed", "2 seats", "kind")[number % 3]
        game = played(setting, number, "easy", RANDOM_SHARE)
        for mistake in review(game, 0).mistakes:
            points, chances = long_costs(game.rewound(mistake.move_count).view(0), mistake)
            near_in_points = abs(mistake.points_cost - max(0, fmean(points))) <= POINTS_ALLOWED
            near_in_chance = abs(mistake.chance_cost - max(0, fmean(chances))) <= CHANCE_ALLOWED
            shown += 1
            right_in_points += near_in_points
            right_in_chance += near_in_chance
            right += near_in_points and near_in_chance
            print(
                f"{setting} {mistake.round}{mistake.turn}: "
                f"{mistake.points_cost:.2f} points for {fmean(points):.2f} ± {reach(points):.2f}, "
                f"{mistake.chance_cost:.1%} for {fmean(chances):.1%} ± {reach(chances):.1%}. "
                f"Of {shown}: {right_in_points} in points, {right_in_chance} in chance, "
                f"{right} in both",
                flush=True,
            )


def open_positions(setting: str, games: int) -> Iterator[View]:
    """Turns' beginnings, from games of a strong and of a careless player by turns."""
    for number in range(games):
        manner = ("easy", RANDOM_SHARE) if number % 2 else ("level-9", 0)
        game = played(setting, number, *manner)
        starts = [count + 1 for count, move in enumerate(game.moves[:-1]) if move == "end"]
        for move_count in random.Random(number).sample(starts, POSITIONS_PER_GAME):
            earlier = game.rewound(move_count)
            yield earlier.view(earlier.to_move)


def chances(games: int) -> None:
    for setting in SETTINGS:
        gaps: defaultdict[int, list[float]] = defaultdict(list)
        for view in open_positions(setting, games):
            said, analysis = win_chance(view), TurnAnalysis(view, FIRST_SEED)
            deals = analysis.play_outs(analysis.lines(1), TURNS, ENDLESS_WORK)
            real = fmean(deal[0].win for deal in islice(deals, DEALS_PER_POSITION))
            gaps[min(int(said * TENTHS), TENTHS - 1)].append(100 * (real - said))
        cells = (
            f"{fmean(each):+.0f} ± {reach(each):.0f} ({len(each)})" if each else ""
            for each in (gaps[tenth] for tenth in range(TENTHS))
        )
        print(f"| {setting} |", " | ".join(cells), "|", flush=True)


def skill(games: int) -> None:
    for level in LADDER:
        lost = [
            review(played(("printed", "2 seats")[number % 2], number, level), 0).points_lost_a_turn
            for number in range(games)
        ]
        print(f"{level}: {fmean(lost):.3f} ± {reach(lost):.3f}", flush=True)


def main() -> None:
    measures = {"costs": (costs, 60), "chances": (chances, 300), "skill": (skill, 20)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int)
    arguments = parser.parse_args()
    measure, games = measures[arguments.measure]
    measure(arguments.games or games)


if __name__ == "__main__":
    main()
