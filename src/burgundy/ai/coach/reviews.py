"""A game, looked back on from one seat.

Every decision gets a short race. Those that look costliest, and the best, are then played out at
length, and are shown only if that bears them out.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import prod
from operator import attrgetter

from burgundy.ai.bots.turn_analysis import Effort, TurnAnalysis
from burgundy.ai.coach.comparison import COACH_SEED, Comparison
from burgundy.ai.coach.decisions import Verdict, judge, stretches_of
from burgundy.ai.coach.findings import (
    CHANCE_THROWN_AWAY,
    TELLING_CHANCE_COST,
    BestTurn,
    Habit,
    Mistake,
    Review,
)
from burgundy.ai.coach.habits import HABITS
from burgundy.ai.coach.lines import advised_moves
from burgundy.ai.coach.outcomes import foresee
from burgundy.ai.coach.reasons import reasons_for
from burgundy.ai.coach.steps import STEP_WORK, Steps, finished
from burgundy.ai.kernels.search import Line
from burgundy.game.game import Game
from burgundy.game.names import ROUNDS

_EFFORT = Effort(work=45_000, lines=6, turns=1, doubt=2.0, fewest_deals=18)
# For all the races of one review. Only a game of very many decisions meets it.
_RACES_WORK = 3_000_000
_MISTAKES_SHOWN = 3
_MISTAKES_CHECKED = 4
_FINEST_CHECKED = 2
_STEPS_PER_CHECK = 12
# In points. The coach's own judgement errs by about this much.
_SMALLEST_MISTAKE = 0.3
_CHANCE_NOISE = 0.03
_SMALLEST_GAIN = 0.15
_SMALLEST_LESSON = 1.0
# The points that a whole win is worth, in choosing the turns to check.
_WIN_WORTH = 20
# The checks' deals are not the races'.
_CHECK_SEED = COACH_SEED + 1


def review(game: Game, seat: int, progress: Callable[[int, int], None] | None = None) -> Review:
    """Review a seat's play. `progress` is told how many steps are done, and of how many."""
    return finished(review_in_steps(game, seat), progress)


def review_in_steps(game: Game, seat: int) -> Steps[Review]:
    """The same, pausing after each short step, so that a host can do other work or give up."""
    stretches = list(stretches_of(game, seat))
    total = len(stretches) + (_MISTAKES_CHECKED + _FINEST_CHECKED) * _STEPS_PER_CHECK
    effort = _EFFORT._replace(work=min(_EFFORT.work, _RACES_WORK // max(1, len(stretches))))
    verdicts = []
    for stretch in stretches:
        verdicts.append(judge(stretch, effort))
        yield len(verdicts), total
    turns = [list(turn) for _, turn in groupby(verdicts, key=attrgetter("stretch.turn"))]
    suspects, finest = _costliest(turns), _finest(turns)
    checks = [_check(verdict, verdict.best, verdict.played) for verdict in suspects]
    checks += [_check(each, each.played, each.next_best) for each in finest if each.next_best]
    done = len(verdicts)
    for check in checks:
        for _ in range(_STEPS_PER_CHECK):
            check.play(STEP_WORK)
            done += 1
            yield done, total
    for skipped in range(done + 1, total + 1):
        yield skipped, total
    mistakes = _mistakes(suspects, checks)
    best_turns = filter(None, map(_best_turn, finest, checks[len(suspects) :]))
    best_turn = max(best_turns, key=attrgetter("points_gain"), default=None)
    return _summed_up(game, seat, turns, mistakes, best_turn)


def _check(verdict: Verdict, better: Line, worse: Line) -> Comparison:
    return Comparison(TurnAnalysis(verdict.stretch.view, _CHECK_SEED), better, worse)


def _regret(verdict: Verdict) -> float:
    return verdict.points_cost + _WIN_WORTH * verdict.chance_cost


def _costliest(turns: list[list[Verdict]]) -> list[Verdict]:
    worst = sorted((max(turn, key=_regret) for turn in turns), key=_regret, reverse=True)
    return [each for each in worst[:_MISTAKES_CHECKED] if _regret(each) >= _SMALLEST_MISTAKE]


def _finest(turns: list[list[Verdict]]) -> list[Verdict]:
    """The openings of flawless turns, with the widest leads over another idea that stays alive."""

    def lead(verdict: Verdict) -> float:
        other = verdict.next_best
        return 0 if other is None or other.loses_now else verdict.played.rating - other.rating

    flawless = [turn[0] for turn in turns if sum(map(_regret, turn)) < _SMALLEST_MISTAKE]
    found = [each for each in flawless if each.stretch.moves and not each.better and lead(each) > 0]
    return sorted(found, key=lead, reverse=True)[:_FINEST_CHECKED]


def _mistakes(suspects: Sequence[Verdict], checks: Sequence[Comparison]) -> list[Mistake]:
    """Correct the suspects by their checks, and tell those that hold up."""
    mistakes = []
    for verdict, check in zip(suspects, checks, strict=False):
        if not check.is_backed:
            continue
        verdict.chance = check.chance
        verdict.points_cost, verdict.chance_cost = (
            max(0.0, check.points),
            max(0.0, check.chance_gain),
        )
        costs_points = (
            verdict.points_cost >= _SMALLEST_MISTAKE and check.chance_gain > -_CHANCE_NOISE
        )
        if costs_points or verdict.chance_cost >= TELLING_CHANCE_COST:
            mistakes.append(_mistake(verdict))
    return sorted(mistakes, key=_rank, reverse=True)[:_MISTAKES_SHOWN]


def _rank(mistake: Mistake) -> tuple[float, float]:
    return mistake.chance_cost if mistake.is_told_in_chance else 0.0, mistake.points_cost


def _mistake(verdict: Verdict) -> Mistake:
    stretch = verdict.stretch
    return Mistake(
        stretch.move_count,
        *stretch.turn,
        stretch.outcomes[0].moves,
        verdict.better,
        reasons_for(foresee(stretch.view, verdict.better), stretch.outcomes, "played"),
        verdict.points_cost,
        verdict.chance_cost,
        verdict.chance,
        verdict.habit or "",
    )


def _best_turn(verdict: Verdict, check: Comparison) -> BestTurn | None:
    if verdict.next_best is None or not check.is_backed or check.points < _SMALLEST_GAIN:
        return None
    stretch = verdict.stretch
    next_best = advised_moves(TurnAnalysis(stretch.view, COACH_SEED), verdict.next_best)
    played = stretch.outcomes[0]
    reasons = reasons_for(played, [foresee(stretch.view, next_best)])
    return BestTurn(
        stretch.move_count, *stretch.turn, played.moves, next_best, reasons, check.points
    )


def _habits(turns: list[list[Verdict]]) -> Iterator[Habit]:
    for name in HABITS:
        costs = [sum(each.points_cost for each in turn if each.habit == name) for turn in turns]
        showed = sum(
            any(each.habit == name and _regret(each) > 0 for each in turn) for turn in turns
        )
        if showed:
            yield Habit(name, sum(costs), showed)


def _lesson(habits: Sequence[Habit], mistakes: Sequence[Mistake]) -> Habit | None:
    """A round that was thrown away outweighs any habit's points."""
    if any(each.habit == "aaron" and each.chance_cost >= CHANCE_THROWN_AWAY for each in mistakes):
        return next(habit for habit in habits if habit.name == "aaron")
    return habits[0] if habits and habits[0].points_lost >= _SMALLEST_LESSON else None


def _summed_up(
    game: Game,
    seat: int,
    turns: list[list[Verdict]],
    mistakes: list[Mistake],
    best_turn: BestTurn | None,
) -> Review:
    chances = [(turn[0].stretch.move_count, turn[0].chance) for turn in turns]
    margins = [turn[0].margin for turn in turns]
    if game.over:
        chances.append((len(game.moves), 1 / len(game.winners) if seat in game.winners else 0.0))
        margins.append(_final_margin(game, seat, turns))
    habits = sorted(_habits(turns), key=attrgetter("points_lost"), reverse=True)
    chances = chances or [(0, 1 / game.players)]
    return Review(
        seat=seat,
        chances=tuple(chances),
        mistakes=tuple(mistakes),
        points_lost=sum(habit.points_lost for habit in habits),
        skill=chances[0][1] * (prod(each.share_kept for turn in turns for each in turn) - 1),
        turns=sum(bool(turn[0].stretch.moves) for turn in turns),
        margins=tuple(margins or [0.0]),
        habits=tuple(habits),
        lesson=_lesson(habits, mistakes),
        best_turn=best_turn,
    )


def _final_margin(game: Game, seat: int, turns: list[list[Verdict]]) -> float:
    """A solo game that Aaron cut short ends with the score that was still in sight."""
    if turns and game.view(seat).round != ROUNDS[-1]:
        return turns[-1][-1].margin - turns[-1][-1].points_cost
    scores = [score.total for score in game.scores()]
    own = scores.pop(seat)
    return own - sum(scores) / max(1, len(scores))
