"""A finished game laid out move by move, for the replay and the review."""

from dataclasses import dataclass, field

from burgundy.game.game import Game
from burgundy.game.move import Move


@dataclass(frozen=True)
class Turn:
    """One seat's turn, which begins when `start` moves have been played."""

    seat: int
    round: str
    number: int
    start: int
    moves: list[Move] = field(default_factory=list)


class Timeline:
    """The turns of a game, and every score after each move. Aaron's follow the seats'."""

    def __init__(self, game: Game) -> None:
        self.turns: list[Turn] = []
        position = game.rewound(0)
        self.scores = [_totals(position)]
        for count, move in enumerate(game.moves):
            if not self.turns or self.turns[-1].moves[-1].verb == "end":
                view = position.view(None)
                assert view.to_move is not None
                self.turns.append(Turn(view.to_move, view.round, view.turn, count))
            self.turns[-1].moves.append(move)
            position.play(move)
            self.scores.append(_totals(position))

    @property
    def round_starts(self) -> dict[str, int]:
        """How many moves had been played when each round began."""
        starts: dict[str, int] = {}
        for turn in self.turns:
            starts.setdefault(turn.round, turn.start)
        return starts


def _totals(game: Game) -> list[int]:
    return [score.total for score in (*game.scores(), game.aaron_score()) if score is not None]
