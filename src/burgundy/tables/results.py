"""Who came where at a finished table, resignations counted."""

from dataclasses import dataclass

from burgundy.tables.table import Table


@dataclass(frozen=True)
class Result:
    """One seat's result, or three Nones while the game goes on. Rank 1 is first."""

    score: int | None = None
    rank: int | None = None
    won: bool | None = None


def results(table: Table) -> tuple[Result, ...]:
    """Rank the seats. Whoever resigned comes last, whatever the score."""
    if not table.over:
        return (Result(),) * len(table.seats)
    game = table.game
    standings = game.standings()
    keys = [(not seat.resigned, not seat.open, standings[seat.number]) for seat in table.seats]
    decided = game.over or table.ended == "resigned"
    lost_to_aaron = game.players == 1 and not game.winners
    found = []
    for seat, score, key in zip(table.seats, game.scores(), keys, strict=True):
        rank = 1 + sum(other > key for other in keys)
        may_win = decided and not (seat.resigned or seat.open or lost_to_aaron)
        found.append(Result(score.total, rank, won=may_win and rank == 1))
    return tuple(found)
