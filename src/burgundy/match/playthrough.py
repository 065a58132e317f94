"""How far a match's game has come, with and without the draft of the seat to move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from burgundy.game.event import Event
from burgundy.game.game import Game
from burgundy.game.move import Move
from burgundy.game.setup import Setup


@dataclass(frozen=True)
class Playthrough:
    """A game that nobody plays on again, so that threads may share it.

    `settled` stops at the last move that cannot be undone: it is all that other seats may see.
    """

    game: Game
    settled: Game
    movers: tuple[int, ...] = ()

    @classmethod
    def start(cls, setup: Setup) -> "Playthrough":
        """Before any move."""
        game = Game.of(setup)
        return cls(game, game)

    @property
    def moves(self) -> tuple[Move, ...]:
        """All moves, draft included."""
        return self.game.moves

    @property
    def settled_moves(self) -> tuple[Move, ...]:
        """The moves without the draft."""
        return self.settled.moves

    @cached_property
    def events(self) -> Sequence[Event]:
        """The log, draft included."""
        return self.game.events() if self.has_draft else self.settled_events

    @cached_property
    def settled_events(self) -> Sequence[Event]:
        """The log without the draft."""
        return self.settled.events()

    @property
    def has_draft(self) -> bool:
        """Whether the seat to move has made moves that it can still undo."""
        return self.game is not self.settled

    def after(self, moves: Iterable[str]) -> "Playthrough":
        """Play on, or raise `IllegalMove`."""
        game = self.game.copy()
        movers = list(self.movers)
        for move in moves:
            seat = game.to_move
            game.play(move)
            assert seat is not None
            movers.append(seat)
        return Playthrough(game, self._settle(game), tuple(movers))

    def moved_to(self, moves: Sequence[str]) -> "Playthrough":
        """Reach another point of the same deal, replaying as little as possible."""
        kept = len(self.settled_moves)
        if tuple(moves[:kept]) == self.settled_moves:
            return Playthrough(self.settled, self.settled, self.movers[:kept]).after(moves[kept:])
        return Playthrough.start(self.game.setup).after(moves)

    def _settle(self, game: Game) -> Game:
        if not game.can_undo:
            return game
        moves = game.moves
        count = len(moves)
        while count and moves[count - 1].undoable:
            count -= 1
        return self.settled if count == len(self.settled_moves) else game.rewound(count)
