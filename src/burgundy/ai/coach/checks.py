"""The turns that a review shows: picked by short races, and then played out at length."""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach.comparison import COACH_SEED, STEP_WORK, Comparison
from burgundy.ai.coach.decisions import Stretch, Verdict
from burgundy.ai.coach.findings import TELLING_CHANCE_COST, BestTurn, Mistake
from burgundy.ai.coach.lines import advised_moves
from burgundy.ai.coach.outcomes import foresee
from burgundy.ai.coach.reasons import reasons_for
from burgundy.ai.kernels.search import Line
from burgundy.game.steps import Steps

StepNumbers = Iterator[tuple[int, int]]
_MISTAKES_SHOWN = 3
_MISTAKES_CHECKED = 4
_FINEST_CHECKED = 2
# A mistake's cost must be known in chance too, which takes far more deals than points do.
_STEPS_PER_MISTAKE = 18
_STEPS_PER_FINE_TURN = 5
CHECKING_STEPS = _MISTAKES_CHECKED * _STEPS_PER_MISTAKE + _FINEST_CHECKED * _STEPS_PER_FINE_TURN
# In points. The coach's own judgement errs by about this much.
_SMALLEST_MISTAKE = 0.3
_CHANCE_NOISE = 0.03
_SMALLEST_GAIN = 0.15
# The checks' deals are not the races'.
_CHECK_SEED = COACH_SEED + 1
_BY_REGRET = attrgetter("regret")


def _costliest(turns: list[list[Verdict]]) -> list[Verdict]:
    worst = sorted((max(turn, key=_BY_REGRET) for turn in turns), key=_BY_REGRET, reverse=True)
    return [each for each in worst[:_MISTAKES_CHECKED] if each.regret >= _SMALLEST_MISTAKE]


def _finest(turns: list[list[Verdict]]) -> list[Verdict]:
    """The openings of flawless turns, with the widest leads over another idea that stays alive."""

    def lead(verdict: Verdict) -> float:
        other = verdict.next_best
        return 0 if other is None or other.loses_now else verdict.played.rating - other.rating

    flawless = [turn[0] for turn in turns if sum(map(_BY_REGRET, turn)) < _SMALLEST_MISTAKE]
    found = [each for each in flawless if each.stretch.moves and not each.better and lead(each) > 0]
    return sorted(found, key=lead, reverse=True)[:_FINEST_CHECKED]


def checked_mistakes(turns: list[list[Verdict]], steps: StepNumbers) -> Steps[list[Mistake]]:
    """Correct the costliest verdicts, until enough of them have held up."""
    mistakes = []
    for verdict in _costliest(turns):
        analysis = _analysis_to_check(verdict)
        check = Comparison(analysis, verdict.best, verdict.played, far_apart=True)
        yield from _play(check, islice(steps, _STEPS_PER_MISTAKE))
        if not check.is_backed:
            continue
        verdict.chance = check.chance
        verdict.points_cost = max(0.0, check.points)
        verdict.chance_cost = max(0.0, check.chance_gain)
        costs_points = check.points >= _SMALLEST_MISTAKE and check.chance_gain > -_CHANCE_NOISE
        if costs_points or check.chance_gain >= TELLING_CHANCE_COST:
            mistakes.append(verdict.as_mistake())
        if len(mistakes) == _MISTAKES_SHOWN:
            break
    return sorted(mistakes, key=_rank, reverse=True)


def _rank(mistake: Mistake) -> tuple[float, float]:
    return mistake.chance_cost if mistake.is_told_in_chance else 0.0, mistake.points_cost


def checked_best_turn(turns: list[list[Verdict]], steps: StepNumbers) -> Steps[BestTurn | None]:
    """Of the finest turns, the one whose lead proves widest."""
    found = []
    for verdict in _finest(turns):
        if other := verdict.next_best:
            check = Comparison(_analysis_to_check(verdict), verdict.played, other)
            yield from _play(check, islice(steps, _STEPS_PER_FINE_TURN))
            if check.is_backed and check.points >= _SMALLEST_GAIN:
                found.append(_praised(verdict.stretch, other, check.points))
    return max(found, key=attrgetter("points_gain"), default=None)


def _praised(stretch: Stretch, other: Line, points_gain: float) -> BestTurn:
    next_best = advised_moves(TurnAnalysis(stretch.view, COACH_SEED), other)
    played = stretch.outcomes[0]
    reasons = reasons_for(played, [foresee(stretch.view, next_best)])
    return BestTurn(
        stretch.move_count, *stretch.turn, played.moves, next_best, reasons, points_gain
    )


def _analysis_to_check(verdict: Verdict) -> TurnAnalysis:
    return TurnAnalysis(verdict.stretch.view, _CHECK_SEED)


def _play(check: Comparison, steps: StepNumbers) -> Steps[None]:
    for step in steps:
        check.play(STEP_WORK)
        yield step
