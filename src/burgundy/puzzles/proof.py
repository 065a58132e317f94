"""What a tree of lines proves of a goal, and how hard it is to reach."""

from collections.abc import Iterator
from math import log2

from burgundy.game.move import Move
from burgundy.puzzles.tree import Node

Moves = tuple[Move, ...]

# A player sees a hand card and its action as one choice, and `end` as none.
_NO_CHOICE = ("play", "end")


def most_points(node: Node) -> int:
    """The most that one line gains, whatever the hidden cards are."""
    return max([node.least, *map(most_points, node.after.values())])


def solutions(node: Node, points: int) -> Iterator[Moves]:
    """Every line that is sure of the points, up to the move that reaches them."""
    if node.least >= points:
        yield ()
        return
    for move, after in node.after.items():
        yield from ((move, *rest) for rest in solutions(after, points))


def length_of(line: Moves) -> int:
    """How many choices a line has."""
    return sum(move.verb not in _NO_CHOICE for move in line)


def shortest_solution(node: Node, points: int) -> Moves | None:
    return min(solutions(node, points), key=length_of, default=None)


def rests_on_luck(node: Node, points: int) -> bool:
    """Whether any line reaches the points with one hidden card, and not with another."""
    if node.least >= points:
        return False
    return node.most >= points or any(rests_on_luck(each, points) for each in node.after.values())


def greedy_points(node: Node) -> int:
    """The most that greed can gain, however it breaks its ties and however lucky it is.

    It takes whatever scores most at once: choice by choice, or else for the first of two turns.
    """
    turn_ends = _best_at_once(list(_turn_ends(node)))
    return max([_greedy_choices(node), *map(most_points, turn_ends)])


def difficulty_of(node: Node, points: int) -> float:
    """A hasty player needs two to this power tries, on average."""
    return -log2(_hasty_chance(node, points))


def _choices(node: Node) -> Iterator[Node]:
    for move, after in node.after.items():
        if move.verb in _NO_CHOICE:
            yield from _choices(after)
        else:
            yield after


def _turn_ends(node: Node) -> Iterator[Node]:
    for move, after in node.after.items():
        if move.verb == "end":
            yield after
        else:
            yield from _turn_ends(after)


def _best_at_once(nodes: list[Node]) -> list[Node]:
    best = max((node.least for node in nodes), default=0)
    return [node for node in nodes if node.most >= best]


def _greedy_choices(node: Node) -> int:
    return max([node.most, *map(_greedy_choices, _best_at_once(list(_choices(node))))])


def _hasty_chance(node: Node, points: int) -> float:
    """Of a player who never looks ahead, and likes a choice by 1 plus what it scores at once."""
    if node.least >= points:
        return 1.0
    choices = [choice for choice in _choices(node) if choice.least >= node.least]
    likings = [1 + choice.least - node.least for choice in choices]
    chances = (_hasty_chance(choice, points) for choice in choices)
    weighted = sum(liking * chance for liking, chance in zip(likings, chances, strict=True))
    return weighted / sum(likings) if choices else 0.0
