"""Every line of a solo position's next turn or two, without a `buy`.

The search plays on a view's own state, where hidden cards are blanks, so it cannot use one by
mistake. A good or animal from under a pile's top is tried as each card that it could be.
"""

from collections.abc import Iterator
from ctypes import addressof
from typing import NamedTuple

from burgundy.engine.cards import HIDDEN
from burgundy.engine.entries import standing, try_move
from burgundy.engine.moves import BUY_MOVE, END_MOVE
from burgundy.engine.state import ANIMAL_STOCK, GOODS_STOCK, State
from burgundy.game.game import View
from burgundy.game.move import Move

_STOCKS = {"good": GOODS_STOCK, "animal": ANIMAL_STOCK}
# Stands for the points of a line that some hidden card would make illegal.
_ILLEGAL = -1


class TooManyLines(Exception):
    """The search has played as many moves as it was allowed."""


class Node(NamedTuple):
    """Where some moves lead: the points that they gain, at worst and at best, and what may follow."""

    least: int
    most: int
    after: dict[Move, "Node"]


def tree_of(view: View, turns: int, most_moves: int | None = None) -> Node:
    """All lines up to the last turn's `end`, which they leave out. No turn before it may draw."""
    if turns > 1 and view.me.supply_size:
        raise ValueError("the next turn's hand is not known yet")
    return _Search(view, most_moves).grow(view._state, turns)


class _Search:
    def __init__(self, view: View, most_moves: int | None) -> None:
        self._moves = view._table.by_action
        self._first_score = view.me.score.total
        self._most_moves = most_moves
        self._played = 0

    def grow(self, state: State, turns: int) -> Node:
        gained = sum(standing(addressof(state), 0)[0]) - self._first_score
        after = {}
        for action in state.legal[: state.legal_count]:
            turns_left = turns - (action == END_MOVE)
            if action != BUY_MOVE and turns_left:
                move = self._moves[action]
                after[move] = _merged(
                    [self.grow(each, turns_left) for each in self._outcomes(state, move)]
                )
        return Node(gained, gained, after)

    def _outcomes(self, state: State, move: Move) -> Iterator[State]:
        for outcome in _guesses(state, move):
            self._played += 1
            if self._most_moves is not None and self._played > self._most_moves:
                raise TooManyLines
            try_move(addressof(outcome), move.action)
            yield outcome


def _guesses(state: State, move: Move) -> Iterator[State]:
    """A copy of the state for each card that a move might take."""
    if move.pile is None:
        yield State.from_buffer_copy(state)
        return
    sort, number = _STOCKS[move.verb], move.pile - 1
    stock = state.stocks[sort]
    top = stock.piles[number].size - 1
    if stock.piles[number].cards[top] != HIDDEN:
        yield State.from_buffer_copy(state)
        return
    for card, count in enumerate(stock.unseen):
        if count:
            guess = State.from_buffer_copy(state)
            guess.stocks[sort].piles[number].cards[top] = card
            guess.stocks[sort].unseen[card] -= 1
            yield guess


def _merged(guesses: list[Node]) -> Node:
    """One tree for the same moves with different hidden cards."""
    if len(guesses) == 1:
        return guesses[0]
    illegal = Node(_ILLEGAL, _ILLEGAL, {})
    moves = dict.fromkeys(move for guess in guesses for move in guess.after)
    return Node(
        min(guess.least for guess in guesses),
        max(guess.most for guess in guesses),
        {move: _merged([guess.after.get(move, illegal) for guess in guesses]) for move in moves},
    )
