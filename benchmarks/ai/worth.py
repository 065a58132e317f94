"""The figures of the strategy guide: what things are worth by round, and where points come from.

A thing's worth is how many more points the network expects at the end when it is handed to a
seat of `level-9` as a turn begins. A card comes as a project, with a random die of its own.
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import NormalDist, fmean, stdev

from burgundy import Game, Options, View, make_bot
from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.engine.cards import FACES
from burgundy.engine.state import MAX_PROJECTS, State
from burgundy.game.names import CARDS, ROUNDS, face_of
from burgundy.game.position.placing import lay

GAMES = 100
NORMAL_95 = NormalDist().inv_cdf(0.975)
THINGS = ("workers", "silver", *FACES)


def expected_points(view: View) -> float:
    return TurnAnalysis(view, seed=0).lines(1)[0].outlook.own


def with_gifts(game: Game, chance: random.Random) -> Iterator[tuple[str, View]]:
    """The mover's view after each possible gift."""
    view = game.view(game.to_move)
    for thing in THINGS:
        state = State.from_buffer_copy(game._state)
        player = state.players[state.to_move]
        if thing in FACES:
            cards = [card for card in view.unseen if face_of(card) == thing]
            if not cards or player.projects.size == MAX_PROJECTS:
                continue
            projects = (*view.me.projects, chance.choice(cards))
            lay(player.projects, [CARDS.index(card) for card in projects])
        else:
            setattr(player, thing, getattr(player, thing) + 1)
        yield thing, View(game._box, state, game.to_move)


def main(players: int) -> None:
    chance = random.Random(0)
    worths: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    sources: Counter[str] = Counter()
    for seed in range(GAMES):
        game, bot = Game(players, seed, options=Options(play_on=True)), make_bot("level-9", seed)
        gains: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        while not game.over:
            view = game.view(game.to_move)
            if view.decision.kind == "turn" and not view.played and not view.bought:
                before = expected_points(view)
                for thing, richer in with_gifts(game, chance):
                    gains[thing, view.round].append(expected_points(richer) - before)
            game.play(bot.choose(view))
        for key, of_game in gains.items():
            worths[key].append(fmean(of_game))
        for player in game.view(None).players:
            sources.update(player.score.to_dict())
            sources.update(f"{stack.kind} triples" for stack in player.estate if stack.closed)
            sources["all-seven bonuses"] += player.score.all_seven > 0
        sources.update(move for move in game.moves if move.verb in ("bonus", "buy"))

    for thing in THINGS:
        print(f"| {thing} |", *(f"{fmean(worths[thing, name]):.1f} |" for name in ROUNDS))
    widest = max(NORMAL_95 * stdev(each) / len(each) ** 0.5 for each in worths.values())
    print(f"The widest 95% interval is ± {widest:.2f}. For each seat and game:")
    for source, total in sorted(sources.items()):
        print(f"  {source}: {total / GAMES / players:.2f}")


if __name__ == "__main__":
    main(players=int(sys.argv[1]) if sys.argv[1:] else 1)
