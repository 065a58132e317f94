"""Who came where, resignations counted."""

from dataclasses import dataclass

from burgundy.match.match import Match


@dataclass(frozen=True)
class Placing:
    """Where one seat came, or three Nones while the game goes on. Rank 1 is first."""

    score: int | None = None
    rank: int | None = None
    won: bool | None = None


def placings(match: Match) -> tuple[Placing, ...]:
    """Rank the seats as they stand. Whoever resigned comes last, whatever the score."""
    game = match.game
    standings = zip(match.seats, game.standings(), strict=True)
    keys = [(not seat.resigned, not seat.open, standing) for seat, standing in standings]
    lost_to_aaron = game.players == 1 and not game.winners
    found = []
    for seat, score, key in zip(match.seats, game.scores(), keys, strict=True):
        rank = 1 + sum(other > key for other in keys)
        may_win = match.over and not (seat.resigned or seat.open or lost_to_aaron)
        found.append(Placing(score.total, rank, won=may_win and rank == 1))
    return tuple(found)
