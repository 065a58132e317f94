"""Several ways to play on, each with what it leads to, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from burgundy.ai.bots.random_bot import moves_to_choose_from
from burgundy.ai.bots.turn_analysis import Effort, TurnAnalysis, dictated_line
from burgundy.ai.coach.comparison import COACH_SEED, STEP_WORK
from burgundy.ai.coach.forecasts import Forecasts
from burgundy.ai.coach.lines import advised_moves, candidates, idea_of, varied
from burgundy.ai.coach.outcomes import STOPS, Outcome, foresee
from burgundy.ai.coach.reasons import Reason, reasons_for
from burgundy.ai.estimates import Estimate
from burgundy.ai.kernels.search import Line
from burgundy.game.errors import BurgundyError, IllegalMove
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.option_types import whole_number
from burgundy.game.steps import Steps, finished

USUAL_DEALS = 240
FEWEST_DEALS, MOST_DEALS = 2, 1_000_000
_BEST_FEW = 4
_RACE = Effort(work=300_000, lines=10, turns=3, doubt=2.2, fewest_deals=24)
# In moves tried, unless the deals are given. Only very many lines, or very rich seats, meet it.
_MOST_WORK = 12_000_000

TypedLine = str | Sequence[str]
"""Moves, or their text with commas between them."""


@dataclass(frozen=True)
class AnalysedLine:
    moves: tuple[Move, ...]
    points: Estimate
    """The final score; against people, the lead over their mean."""
    chance: Estimate
    """Of winning, if all seats play strongly after these moves."""
    reasons: tuple[Reason, ...]
    """How it differs from the next idea below it. The last has only its own merits, if any."""
    deals: int
    """In which it was played out."""


def analyse(
    view: View, lines: Iterable[TypedLine] | None = None, deals: int | None = None
) -> list[AnalysedLine]:
    """Those lines of the seat to move, or its best few, best first. All meet the same deals.

    A line may stop anywhere up to `end` or `buy`, and the coach plays on from there.
    """
    return finished(analyse_in_steps(view, lines, deals))


def analyse_in_steps(
    view: View, lines: Iterable[TypedLine] | None = None, deals: int | None = None
) -> Steps[list[AnalysedLine]]:
    """The same, pausing after each short step, so that a host can do other work or give up."""
    moves_to_choose_from(view)
    total = USUAL_DEALS if deals is None else whole_number("deals", deals, FEWEST_DEALS, MOST_DEALS)
    analysis = TurnAnalysis(view, COACH_SEED)
    entrants = _best_few(analysis) if lines is None else _dictated(view, lines)
    forecasts = Forecasts(analysis, list(entrants.values()), total)
    paused_at = 0
    while forecasts.deals < total:
        if analysis.work - paused_at >= STEP_WORK:
            paused_at = analysis.work
            yield forecasts.deals, total
        forecasts.play_deal()
        if deals is None and analysis.work > _MOST_WORK and forecasts.deals >= FEWEST_DEALS:
            break
    yield total, total
    return _ranked(analysis, entrants, forecasts)


def _best_few(analysis: TurnAnalysis) -> dict[tuple[Move, ...], Line]:
    raced = analysis.race(candidates(analysis, _RACE.lines), _RACE)
    lines = varied(analysis, [each.line for each in raced], _BEST_FEW)
    return {advised_moves(analysis, line): line for line in lines}


def _dictated(view: View, lines: Iterable[TypedLine]) -> dict[tuple[Move, ...], Line]:
    if isinstance(lines, str) or not isinstance(lines, Iterable):
        raise TypeError('lines must be a list, such as view.turns() or ["play ship4, silver, end"]')
    checked = [_checked(view, line) for line in lines]
    if not checked or not all(checked):
        raise BurgundyError("no_line_to_analyse")
    return {moves: dictated_line(moves) for moves in checked}


def _checked(view: View, line: TypedLine) -> tuple[Move, ...]:
    game = view.sample(COACH_SEED)
    for move in line.split(",") if isinstance(line, str) else line:
        if game.moves and (last := str(game.moves[-1])) in STOPS:
            raise IllegalMove("line_goes_too_far", last=last)
        game.play(move)
    return game.moves


def _ranked(
    analysis: TurnAnalysis, entrants: dict[tuple[Move, ...], Line], forecasts: Forecasts
) -> list[AnalysedLine]:
    all_moves, lines = list(entrants), list(entrants.values())
    places = sorted(range(len(lines)), key=forecasts.worth, reverse=True)
    outcomes = [foresee(analysis.view, all_moves[place]) for place in places]
    ranked = []
    for rank, place in enumerate(places):
        is_hopeless = lines[place].is_exact and lines[place].outlook.win == 0
        rival = _next_best(outcomes[rank], outcomes[rank + 1 :])
        reasons = reasons_for(outcomes[rank], rival, is_hopeless=is_hopeless)
        if rank > 0:
            # That no line could gain more is true only of the best.
            reasons = tuple(reason for reason in reasons if reason.code != "nothing_more")
        figures = forecasts.points(place), forecasts.chance(place)
        ranked.append(AnalysedLine(all_moves[place], *figures, reasons, forecasts.deals))
    return ranked


def _next_best(line: Outcome, below: list[Outcome]) -> list[Outcome]:
    """Beside a mere variant, what is good about both would go unsaid."""
    ideas = [each for each in below if idea_of(each.moves) != idea_of(line.moves)]
    return (ideas or below)[:1]
