"""Finding puzzles in the solo games of bots. A seed gives the same ones on any machine."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest

from burgundy.ai import make_bot
from burgundy.engine.state import TURNS_PER_ROUND
from burgundy.game.difficulties import DIFFICULTIES
from burgundy.game.game import Game, View
from burgundy.puzzles import proof
from burgundy.puzzles.puzzle import GRADES, Puzzle
from burgundy.puzzles.themes import themes_of
from burgundy.puzzles.tree import Node, TooManyLines, tree_of

# Weaker bots leave more undone, and stronger ones reach the later rounds.
_BOTS = ("level-4", "level-6", "medium", "level-8", "level-9")
_DIFFICULTIES = ("kind", "printed", "tough")
# It keeps the search for a nudge quick on a phone.
_MOST_MOVES = 4_000
_FEWEST_POINTS = 4
_SHORTEST = 2
# More would be counting, and no idea.
_MOST_CONVERSIONS = 2
_ID_BYTES = 4
_DIFFICULTY_DIGITS = 2


def puzzles_in_game(seed: int) -> Iterator[Puzzle]:
    """Those of one game. A round gives one at most, so that no two look alike."""
    options = DIFFICULTIES[_DIFFICULTIES[seed % len(_DIFFICULTIES)]]
    game, bot = Game(1, seed, options=options), make_bot(_BOTS[seed % len(_BOTS)], seed)
    mined_round = None
    while not game.over:
        view = game.view(0)
        begins_turn = not (view.played or view.bought)
        if begins_turn and view.round != mined_round and (puzzle := puzzle_at(view)):
            mined_round = view.round
            yield puzzle
        game.play(bot.choose(view))


def puzzle_at(view: View) -> Puzzle | None:
    """The puzzle that a solo turn begins, if it is a good one. It takes in the next if it can."""
    assert view.aaron is not None
    turns_left = TURNS_PER_ROUND - view.turn + 1
    ends_round = view.me.supply_size == 0
    turns = turns_left if ends_round else 1
    try:
        tree = tree_of(view, turns, _MOST_MOVES)
    except TooManyLines:
        return None
    most, greedy, lead = proof.most_points(tree), proof.greedy_points(tree), view.aaron.lead
    survival = ends_round and lead > greedy
    points = lead if survival else most
    if points < _FEWEST_POINTS or fault_in(tree, points):
        return None
    solutions = list(proof.solutions(tree, points))
    shortest = min(solutions, key=proof.length_of)
    conversions = sum(move.verb == "convert" for move in shortest)
    if proof.length_of(shortest) < _SHORTEST or conversions > _MOST_CONVERSIONS:
        return None
    position = _without_discards(view.to_position())
    name = f"{points} in {turns}\n{position}".encode()
    return Puzzle(
        id=hashlib.blake2b(name, digest_size=_ID_BYTES).hexdigest(),
        points=points,
        turns=turns,
        survival=survival,
        difficulty=round(proof.difficulty_of(tree, points), _DIFFICULTY_DIGITS),
        length=proof.length_of(shortest),
        themes=themes_of(view, solutions),
        position=position,
    )


def fault_in(tree: Node, points: int) -> str | None:
    """Why a goal makes no puzzle: `unreachable`, `greed` or `luck`."""
    if proof.most_points(tree) < points:
        return "unreachable"
    if proof.greedy_points(tree) >= points:
        return "greed"
    return "luck" if proof.rests_on_luck(tree, points) else None


def fault_of(puzzle: Puzzle) -> str | None:
    """Prove a stored puzzle again. It is `mislabelled` if mining would now say something else."""
    if fault := fault_in(tree_of(puzzle.view, puzzle.turns), puzzle.points):
        return fault
    found = puzzle_at(puzzle.view)
    return None if found and replace(found, id=puzzle.id) == puzzle else "mislabelled"


def varied(found: Iterable[Puzzle], count: int) -> list[Puzzle]:
    """So many, evenly from each grade, and within it from each sort of goal and set of themes."""
    shelves: dict[int, dict[object, list[Puzzle]]] = {grade: defaultdict(list) for grade in GRADES}
    for puzzle in found:
        if puzzle.themes:
            shelves[puzzle.grade][puzzle.survival, puzzle.turns].append(puzzle)
    grades = (_in_turns(map(_by_themes, goals.values())) for goals in shelves.values())
    return list(islice(_in_turns(grades), count))


def _by_themes(puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
    shelves = defaultdict(list)
    for puzzle in puzzles:
        shelves[puzzle.themes].append(puzzle)
    return _in_turns(shelves.values())


def _in_turns(shelves: Iterable[Iterable[Puzzle]]) -> Iterator[Puzzle]:
    """One from each shelf, then a second from each, and so on."""
    return filter(None, chain.from_iterable(zip_longest(*shelves)))


def _without_discards(position: str) -> str:
    """They matter only to a `buy`, and are much of the text."""
    before, has_discards, after = position.partition("discard:")
    return before + after[after.index("seat 0") :] if has_discards else position
