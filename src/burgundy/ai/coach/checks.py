"""The turns that a review shows: picked at a glance, and then played out at length."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from burgundy.ai.bots.turn_analysis import TurnAnalysis
from burgundy.ai.coach.decisions import (
    CHECK,
    Look,
    Stretch,
    Verdict,
    close_look_at,
    judge,
    played_and_others,
)
from burgundy.ai.coach.findings import (
    CHANCE_THROWN_AWAY,
    TELLING_POINTS,
    BestTurn,
    Mistake,
    Review,
    ReviewedTurn,
    Unrated,
)
from burgundy.ai.coach.forecasts import COACH_SEED, forecast_in_steps
from burgundy.ai.coach.lines import advised_moves, runner_up
from burgundy.ai.coach.outcomes import foresee
from burgundy.ai.coach.reasons import reasons_for, says_why
from burgundy.ai.kernels.search import Line
from burgundy.game.steps import Steps

Stretches = Mapping[int, Stretch]
"""By their move counts."""

_MOST_CHECKS = 3
# A glance flatters the slips that it ranks highest, so one must seem this much worse than a moment.
_CLEARLY_WORSE = 1.5
_FINEST_CHECKED = 2
_LINES_BESIDE_FINEST = 6


def counts(slip: Mistake, unrated: Unrated | None) -> bool:
    """No hint throws a game away, so such a slip in a hinted turn is the player's own."""
    return unrated is None or (unrated == "hinted" and slip.chance_cost >= CHANCE_THROWN_AWAY)


def with_moments(review: Review, stretches: Stretches, wanted: int) -> Steps[Review]:
    """Check the weightiest slips, until so many moments stand and no other slip looks worse."""
    for _ in range(_MOST_CHECKS):
        suspect = max(_suspects(review), key=review.weight, default=None)
        moments = review.mistakes[:wanted]
        bar = min(map(review.weight, moments)) if len(moments) == wanted else 0
        if suspect is None or review.weight(suspect) < _CLEARLY_WORSE * bar:
            break
        review = yield from _checked(review, suspect, stretches, CHECK)
    return review


def with_close_figures(review: Review, stretches: Stretches) -> Steps[Review]:
    """A check is enough to choose the moments. To quote a chance takes far more deals."""
    done: set[int] = set()
    while rough := [each for each in review.mistakes if each.move_count not in done]:
        moment = rough[0]
        done.add(moment.move_count)
        players = stretches[moment.move_count].game.players
        if moment.is_told_in_chance or players > 1:
            review = yield from _checked(review, moment, stretches, close_look_at(players))
    return review


def _checked(review: Review, slip: Mistake, stretches: Stretches, look: Look) -> Steps[Review]:
    verdict = yield from judge(stretches[slip.move_count], look)
    return _with_turn(review, _corrected(review.turn_of(slip), slip, verdict))


def _suspects(review: Review) -> Iterator[Mistake]:
    moments = review.mistakes
    return (slip for slip in review.slips if not slip.is_checked and slip.is_worth_showing(moments))


def _corrected(turn: ReviewedTurn, suspect: Mistake, verdict: Verdict | None) -> ReviewedTurn:
    """A slip that could not be checked goes too, or it would be tried again and again."""
    checked = verdict.slip if verdict else None
    slips = [slip for slip in turn.slips if slip is not suspect]
    if checked and checked.is_checked and counts(checked, turn.unrated):
        slips = sorted([*slips, checked], key=attrgetter("move_count"))
    if verdict and verdict.stretch.opens_turn:
        turn = replace(turn, chance=verdict.chance, margin=verdict.margin)
    return replace(turn, slips=tuple(slips))


def _with_turn(review: Review, turn: ReviewedTurn) -> Review:
    turns = (turn if each.move_count == turn.move_count else each for each in review.every_turn)
    return replace(review, every_turn=tuple(turns))


class _FineTurn(NamedTuple):
    turn: ReviewedTurn
    analysis: TurnAnalysis
    played: Line
    next_best: Line

    @property
    def lead(self) -> float:
        return self.played.rating - self.next_best.rating


def with_praise(review: Review, stretches: Stretches) -> Steps[Review]:
    """For flawless turns with the widest leads over another idea, if these hold for a reason."""
    finest = sorted(_fine_turns(review, stretches), key=attrgetter("lead"), reverse=True)
    for turn, analysis, *lines in finest[:_FINEST_CHECKED]:
        played, next_best = yield from forecast_in_steps(analysis.view, lines)
        gain = played.gain_over(next_best)
        if played.is_backed and gain.points >= TELLING_POINTS and gain.chance >= -gain.chance_error:
            outcome = stretches[turn.move_count].outcomes()[0]
            other = foresee(analysis.view, advised_moves(analysis, next_best.line))
            when = turn.move_count, turn.round, turn.turn
            reasons = reasons_for(outcome, [other])
            praise = BestTurn(*when, outcome.moves, other.moves, reasons, gain.points)
            if says_why(reasons):
                review = _with_turn(review, replace(turn, praise=praise))
    return review


def _fine_turns(review: Review, stretches: Stretches) -> Iterator[_FineTurn]:
    """To stay alive in a round is no feat, so the other idea must do that too."""
    for turn in review.every_turn:
        if turn.unrated or turn.slips:
            continue
        stretch = stretches[turn.move_count]
        analysis = TurnAnalysis(stretch.view, COACH_SEED)
        if analysis.is_last_turn:  # Nor is it a feat to take the last points.
            continue
        played, *others = played_and_others(analysis, stretch, _LINES_BESIDE_FINEST)
        other = runner_up(analysis, played, others)
        if other and not other.loses_now and played.rating > others[0].rating:
            yield _FineTurn(turn, analysis, played, other)
