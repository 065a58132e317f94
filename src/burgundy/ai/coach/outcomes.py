"""What a line does: found by playing it, and reading where it ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations_with_replacement, pairwise

from burgundy.engine.cards import ANIMALS
from burgundy.engine.state import ANIMAL_STOCK, TURNS_PER_ROUND
from burgundy.game.event import Event
from burgundy.game.game import Game, View
from burgundy.game.move import Move
from burgundy.game.names import die_of, kind_of
from burgundy.game.parts import Aaron, Player
from burgundy.game.seeds import ANY_DEAL

# Where a line stops, since new cards come.
STOPS = ("end", "buy")
_CARD_ACTIONS = ("take", "build", "sell")


@dataclass(frozen=True)
class Outcome:
    moves: tuple[Move, ...]
    start: View
    finish: View
    """Just before the `end` or `buy`."""
    game: Game = field(compare=False)
    """At the finish, with some deal of the hidden cards."""
    events: tuple[Event, ...]
    is_sure: bool
    """False if it picks a card that is still hidden."""

    @property
    def me(self) -> Player:
        return self.finish.me

    @property
    def ends(self) -> bool:
        return self.moves[-1:] == ("end",)

    @property
    def buys(self) -> bool:
        return self.moves[-1:] == ("buy",)

    @property
    def points(self) -> int:
        return self.me.score.total - self.start.me.score.total

    @cached_property
    def has_sure_points(self) -> bool:
        """Only animals can put them in doubt: a line stops before it sells a hidden good."""
        return self.is_sure or len(set(self._scores_with_any_animals())) == 1

    def _scores_with_any_animals(self) -> Iterator[int]:
        seat, hidden = self.me.seat, hidden_picks(self.game.moves)
        guessed = [pick.card for pick in self.happened("animal") if pick.move_count - 1 in hidden]
        unseen = self.start._state.stocks[ANIMAL_STOCK].unseen
        for drawn in combinations_with_replacement(ANIMALS, len(guessed)):
            if all(drawn.count(animal) <= unseen[kind] for kind, animal in enumerate(ANIMALS)):
                game = self.game.copy()
                owned = game._state.players[seat].animals
                for kind, animal in enumerate(ANIMALS):
                    owned[kind] += drawn.count(animal) - guessed.count(animal)
                yield game.standings()[seat][0]

    @property
    def turns_in_round(self) -> int:
        """After this one."""
        return TURNS_PER_ROUND - self.start.turn

    @property
    def turns_left(self) -> int:
        return self.start.rounds_left * TURNS_PER_ROUND + self.turns_in_round

    @property
    def is_behind_aaron(self) -> bool:
        aaron = self.finish.aaron
        return aaron is not None and aaron.lead > 0 and not aaron.won_in_round

    @property
    def loses_round(self) -> bool:
        return self.ends and self.has_sure_points and self.finish.loses_to_aaron("end")

    @property
    def held_card(self) -> str | None:
        """The card that stays in hand for the next turn."""
        hand = self.me.hand
        return hand[0] if self.ends and hand and self.turns_in_round else None

    @property
    def held_die(self) -> int | None:
        return die_of(self.held_card) if self.held_card else None

    @cached_property
    def new_projects(self) -> tuple[str, ...]:
        """Those taken, and still there at the finish."""
        gained = (event.card for event in self.events if event.kind in ("take", "keep"))
        return tuple(card for card in gained if card and card in self.me.projects)

    @property
    def chained(self) -> list[tuple[Move, Move]]:
        """Each build whose effect is another action, with that action."""
        pairs = pairwise(self.moves)
        return [pair for pair in pairs if pair[0].verb == "build" and pair[1].verb in _CARD_ACTIONS]

    def happened(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    def cards_towards(self, kind: str) -> int:
        """Open cards and projects of a kind."""
        return open_cards(self.me, kind) + sum(kind_of(card) == kind for card in self.me.projects)


def open_cards(holder: Player | Aaron, kind: str) -> int:
    return sum(
        len(stack.cards) for stack in holder.estate if stack.kind == kind and not stack.closed
    )


def hidden_picks(moves: Sequence[Move]) -> list[int]:
    """The places of the moves that pick from a pile again, and so take a card not yet seen."""
    return [at for at, move in enumerate(moves) if move.pile and move in moves[:at]]


def foresee(view: View, moves: Sequence[Move]) -> Outcome:
    """A line that is yet to be played. Nothing sure in it rests on a card that the view hides."""
    return _outcome(view.sample(ANY_DEAL), view, moves, is_sure=not hidden_picks(moves))


def look_back(game: Game, view: View, moves: Sequence[Move]) -> Outcome:
    """Moves that were really played, from a game in the view's position."""
    return _outcome(game.copy(), view, moves, is_sure=True)


def _outcome(game: Game, view: View, moves: Sequence[Move], *, is_sure: bool) -> Outcome:
    played_before = len(game.moves)
    for move in moves[:-1] if moves and moves[-1] in STOPS else moves:
        game.play(move)
    events = tuple(event for event in game.events() if event.move_count > played_before)
    return Outcome(tuple(moves), view, game.view(view.seat), game, events, is_sure)
