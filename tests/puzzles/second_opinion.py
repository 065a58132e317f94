"""Another proof of a puzzle, which shares no code with the miner: it plays whole dealt games.

`python -m tests.puzzles.second_opinion` tries it on every shipped puzzle.
"""

from collections.abc import Iterator

from burgundy import Game
from burgundy.puzzles.collection import shipped
from burgundy.puzzles.puzzle import Puzzle

DEALS = (1, 2, 3)


def score(game: Game) -> int:
    return game.standings()[0][0]


def onward(game: Game, turns: int) -> Iterator[Game]:
    """After each next move that buys nothing, and does not end the last turn."""
    for move in game.legal_moves():
        if move != "buy" and (move != "end" or game.moves.count("end") + 1 < turns):
            after = game.copy()
            after.play(move)
            yield after


def winning_lines(game: Game, turns: int, target: int) -> set[tuple[str, ...]]:
    if score(game) >= target:
        return {game.moves}
    return set().union(*(winning_lines(after, turns, target) for after in onward(game, turns)))


def choices(game: Game, turns: int) -> Iterator[Game]:
    for after in onward(game, turns):
        yield from choices(after, turns) if after.moves[-1].verb in ("play", "end") else [after]


def greedy_score(game: Game, turns: int) -> int:
    """With the best way through every tie."""
    offered = list(choices(game, turns))
    best = max(map(score, offered), default=score(game))
    return max([best, *(greedy_score(each, turns) for each in offered if score(each) == best)])


def check(puzzle: Puzzle) -> None:
    games = [Game.from_position(puzzle.position, seed) for seed in DEALS]
    target = score(games[0]) + puzzle.points
    lines, *in_other_deals = (winning_lines(game, puzzle.turns, target) for game in games)
    assert all(other == lines for other in in_other_deals), puzzle.id
    lengths = [sum(move.verb not in ("play", "end") for move in line) for line in lines]
    assert min(lengths) == puzzle.length, puzzle.id
    assert greedy_score(games[0], puzzle.turns) < target, puzzle.id
    view = games[0].view(0)
    if puzzle.survival:
        assert (view.aaron.lead, view.turn + puzzle.turns) == (puzzle.points, 7), puzzle.id


if __name__ == "__main__":
    for each in shipped().values():
        check(each)
    print(f"All {len(shipped())} hold.")
