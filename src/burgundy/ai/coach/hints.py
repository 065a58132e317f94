"""The best way to play the rest of a turn."""

from dataclasses import dataclass

from burgundy.ai.chooser import moves_to_choose_from
from burgundy.ai.coach.reasons import Reason, reasons_for
from burgundy.ai.kernels.search import Line
from burgundy.ai.look_ahead import Effort, Runner, race
from burgundy.ai.searcher import EXPERT_EFFORT
from burgundy.ai.thinker import Thinker
from burgundy.game.move import Move
from burgundy.game.view import View

# The same view always gets the same advice.
COACH_SEED = 0
# The network predicts its own play, with no look-ahead. At a table all seats gain alike from
# looking ahead, but Aaron does not. Fitted on 700 tough and brutal games of `hard`.
_SOLO_ODDS = 1.3
_HINT_EFFORT = EXPERT_EFFORT._replace(work=3 * EXPERT_EFFORT.work)


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]
    """Up to `end`, or up to `buy`, after which all depends on the cards drawn."""
    reasons: tuple[Reason, ...]
    chance: float
    """Of winning, with strong play from here."""
    next_best: tuple[Move, ...]
    """Empty if there is no other way to play."""
    gain: float
    """In points over the next best: one's own, and against people the rivals' loss too."""
    chance_gain: float


def hint(view: View) -> Hint:
    """Advice for the seat to move, at any point of its turn."""
    moves_to_choose_from(view)
    thinker = Thinker(view, COACH_SEED)
    best, *others = race(thinker, thinker.lines(_HINT_EFFORT.lines), _HINT_EFFORT, never_settled)
    moves = thinker.moves_of(best.line)
    next_best = others[0] if others else best
    return Hint(
        moves,
        reasons_for(view, moves),
        chance_of(best.line, thinker),
        thinker.moves_of(next_best.line) if others else (),
        *advantage(best, next_best, _HINT_EFFORT),
    )


def win_chance(view: View) -> float:
    """The chance that the seat to move wins, if all seats play strongly from here."""
    moves_to_choose_from(view)
    thinker = Thinker(view, COACH_SEED)
    return chance_of(thinker.lines(1)[0], thinker)


def chance_of(line: Line, thinker: Thinker) -> float:
    """The chance to win after a line, for a seat that plays like `hard`."""
    chance = line.outlook.win
    wins = chance * (_SOLO_ODDS if thinker.players == 1 else 1)
    return wins / (wins + 1 - chance)


def never_settled(_runners: list[Runner]) -> bool:
    return False


def advantage(better: Runner, worse: Runner, effort: Effort) -> tuple[float, float]:
    """In points and in chance. A line may be better in one alone; the other then reads 0."""
    own, rivals, win = better.gain_over(worse, effort).tolist()
    return max(0.0, own - rivals), max(0.0, win)
