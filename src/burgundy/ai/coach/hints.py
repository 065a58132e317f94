"""The best way to play the rest of a turn."""

from dataclasses import dataclass

from burgundy.ai.bots.random_bot import moves_to_choose_from
from burgundy.ai.bots.turn_analysis import Effort, TurnAnalysis
from burgundy.ai.coach.chances import chance_with
from burgundy.ai.coach.comparison import COACH_SEED, Comparison
from burgundy.ai.coach.habits import actions_of
from burgundy.ai.coach.lines import advised_moves, candidates, runner_up
from burgundy.ai.coach.outcomes import foresee
from burgundy.ai.coach.reasons import Reason, reasons_for
from burgundy.ai.kernels.search import Line
from burgundy.game.game import View
from burgundy.game.move import Move

_HINT = Effort(work=400_000, lines=10, turns=3, doubt=2.2, fewest_deals=24)
_COMPARING_WORK = 600_000
NUDGES = (
    *("build", "take", "sell", "buy", "workers", "silver", "convert"),
    *("keep", "drop", "bonus", "good", "animal", "skip", "end"),
)


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]
    """Up to `end`, or up to `buy`, after which all depends on the cards drawn."""
    reasons: tuple[Reason, ...]
    """How it differs from the next best."""
    chance: float
    """Of winning, with strong play from here."""
    next_best: tuple[Move, ...]
    """Empty if there is no other way to play."""
    gain: float
    """In points over the next best: one's own, and against people the rivals' loss too."""
    chance_gain: float

    @property
    def nudge(self) -> str:
        """The sort of move to look for, which does not give the move away: one of `NUDGES`."""
        return actions_of(self.moves)[0].verb


def hint(view: View) -> Hint:
    """Advice for the seat to move, at any point of its turn."""
    moves_to_choose_from(view)
    analysis = TurnAnalysis(view, COACH_SEED)
    best, *others = analysis.race(candidates(analysis, _HINT.lines), _HINT)
    next_best = runner_up(analysis, best.line, (raced.line for raced in others))
    moves, next_moves, reasons = explained(analysis, best.line, next_best)
    chance, gain, chance_gain = chance_with(analysis, best.line), 0.0, 0.0
    if next_best is not None:
        comparison = Comparison(analysis, best.line, next_best)
        comparison.play(_COMPARING_WORK)
        if comparison.is_backed:
            chance, gain, chance_gain = comparison.chance, comparison.points, comparison.chance_gain
    return Hint(moves, reasons, chance, next_moves, max(0.0, gain), max(0.0, chance_gain))


def explained(
    analysis: TurnAnalysis, best: Line, next_best: Line | None
) -> tuple[tuple[Move, ...], tuple[Move, ...], tuple[Reason, ...]]:
    """The moves of both lines, and the reasons for the best."""
    view = analysis.view
    moves = advised_moves(analysis, best)
    next_moves = advised_moves(analysis, next_best) if next_best else ()
    rivals = [foresee(view, next_moves)] if next_moves else []
    is_hopeless = best.is_exact and best.outlook.win == 0
    return moves, next_moves, reasons_for(foresee(view, moves), rivals, is_hopeless=is_hopeless)
