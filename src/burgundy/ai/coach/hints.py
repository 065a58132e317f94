"""The best way to play the rest of a turn."""

from dataclasses import dataclass

from burgundy.ai.bots.look_ahead import Effort, Runner, race
from burgundy.ai.bots.random_bot import moves_to_choose_from
from burgundy.ai.bots.searching_bot import EXPERT_EFFORT
from burgundy.ai.coach.adviser import Adviser
from burgundy.ai.coach.reasons import Reason, reasons_for
from burgundy.game.game import View
from burgundy.game.move import Move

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
    adviser = Adviser(view)
    best, *others = race(adviser, adviser.lines(_HINT_EFFORT.lines), _HINT_EFFORT, never_settled)
    moves = adviser.moves_of(best.line)
    next_best = others[0] if others else best
    return Hint(
        moves,
        reasons_for(view, moves),
        adviser.chance_after(best.line),
        adviser.moves_of(next_best.line) if others else (),
        *advantage(best, next_best, _HINT_EFFORT),
    )


def win_chance(view: View) -> float:
    """The chance that the seat to move wins, if all seats play strongly from here."""
    moves_to_choose_from(view)
    adviser = Adviser(view)
    return adviser.chance_after(adviser.lines(1)[0])


def never_settled(_runners: list[Runner]) -> bool:
    return False


def advantage(better: Runner, worse: Runner, effort: Effort) -> tuple[float, float]:
    """In points and in chance. A line may be better in one alone; the other then reads 0."""
    own, rivals, win = better.gain_over(worse, effort).tolist()
    return max(0.0, own - rivals), max(0.0, win)
