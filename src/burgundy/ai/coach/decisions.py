"""A seat's decisions in a game, each judged from the view of its time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from burgundy.ai.bots.turn_analysis import Effort, TurnAnalysis, plan_of
from burgundy.ai.coach.findings import Mistake
from burgundy.ai.coach.forecasts import (
    CLOSE,
    COACH_SEED,
    GLANCE,
    USUAL,
    Care,
    LineForecast,
    forecast_in_steps,
)
from burgundy.ai.coach.habits import habit_of
from burgundy.ai.coach.lines import advised_moves, candidates
from burgundy.ai.coach.outcomes import Outcome, foresee, look_back
from burgundy.ai.coach.reasons import reasons_for
from burgundy.ai.kernels.search import Line
from burgundy.game.game import Game, View
from burgundy.game.move import Move
from burgundy.game.steps import Steps

# A line that scores more is still the better, if it seems to win this much less often.
_CHANCE_NOISE = 0.02
_USUAL_STRETCHES = 60
# A solo play-out has no rivals' turns to pay for.
_SOLO_SHARE = 0.5


class Look(NamedTuple):
    """How hard a race seeks a better line, and how closely both are then forecast."""

    effort: Effort
    care: Care
    is_a_check: bool = False


_QUICK_RACE = Effort(work=12_000, lines=5, turns=1, doubt=1.5)
CHECK = Look(Effort(work=150_000, lines=10, turns=3, doubt=2.2), USUAL, is_a_check=True)


@dataclass(frozen=True)
class Stretch:
    """A seat's moves up to the next new card: all that it could plan at once."""

    move_count: int
    game: Game
    """As it stood before them."""
    view: View
    rest_of_turn: tuple[Move, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        quiet = list(takewhile(attrgetter("undoable"), self.rest_of_turn))
        return self.rest_of_turn[: len(quiet) + 1]

    @property
    def turn(self) -> tuple[str, int]:
        return self.view.round, self.view.turn

    @property
    def opens_turn(self) -> bool:
        return not (self.view.played or self.view.bought)

    def outcomes(self) -> list[Outcome]:
        """Of what was played up to `end` or `buy`; and after a `buy`, of the whole turn too."""
        rest = self.rest_of_turn
        lines = [rest[: rest.index("buy") + 1], rest] if "buy" in rest else [rest]
        return [look_back(self.game, self.view, moves) for moves in lines]


def quick_look_at(stretches: int, players: int) -> Look:
    """Only a game of very many decisions gets less for each."""
    share = min(1.0, _USUAL_STRETCHES / max(1, stretches))
    effort = _QUICK_RACE._replace(work=round(share * _QUICK_RACE.work))
    work = share * GLANCE.work * (_SOLO_SHARE if players == 1 else 1)
    return Look(effort, GLANCE._replace(work=work))


def close_look_at(players: int) -> Look:
    """Each seat makes a play-out dearer, and a chance needs as many deals as ever."""
    return CHECK._replace(care=CLOSE._replace(work=players * CLOSE.work))


def stretches_of(game: Game, seat: int) -> Iterator[Stretch]:
    """In an unfinished game the last one may be cut short, or have no moves yet."""
    moves, replay = game.moves, game.rewound(0)
    for move_count in range(len(moves) + 1):
        if replay.to_move == seat and (move_count == 0 or not moves[move_count - 1].undoable):
            rest = moves[move_count:]
            rest_of_turn = rest[: rest.index("end") + 1] if "end" in rest else rest
            # The copy then has the events so far, and need not work them out from the start.
            replay.events()
            yield Stretch(move_count, replay.copy(), replay.view(seat), rest_of_turn)
        if move_count < len(moves):
            replay.play(moves[move_count])


class Verdict(NamedTuple):
    """A stretch beside the best line. The figures are the best line's."""

    stretch: Stretch
    chance: float
    margin: float
    slip: Mistake | None


def played_and_others(analysis: TurnAnalysis, stretch: Stretch, count: int) -> list[Line]:
    """A line that begins as played, or reaches the same position, is no other."""
    played = analysis.lines(1, opening=stretch.moves)[0]
    opening = tuple(move.action for move in stretch.moves)
    others = (
        line
        for line in candidates(analysis, count)
        if line.key != played.key and plan_of(line)[: len(opening)] != opening
    )
    return [played, *others]


def judge(stretch: Stretch, look: Look) -> Steps[Verdict | None]:
    """A race finds the best line, and the forecast says what playing another cost.

    Later in a turn, there is nothing to say of a line that was the best.
    """
    analysis = TurnAnalysis(stretch.view, COACH_SEED)
    lines = played_and_others(analysis, stretch, look.effort.lines)
    leader = analysis.race(lines, look.effort)[0] if lines[1:] else lines[0]
    if leader is lines[0] and not stretch.opens_turn:
        return None
    lines = [leader] if leader is lines[0] else [leader, lines[0]]
    yield 0, look.care.deals
    forecasts = yield from forecast_in_steps(stretch.view, lines, look.care)
    best, played = forecasts[0], forecasts[-1]
    points_cost, chance_cost = _costs(best, played, look)
    if not (points_cost or chance_cost):
        return Verdict(stretch, played.chance, played.points, None)
    better, outcomes = foresee(stretch.view, advised_moves(analysis, leader)), stretch.outcomes()
    slip = Mistake(
        stretch.move_count,
        *stretch.turn,
        outcomes[0].moves,
        better.moves,
        reasons_for(better, outcomes, "played"),
        points_cost,
        chance_cost,
        best.chance,
        habit_of(better, outcomes[0]),
        is_checked=look.is_a_check and best.is_backed,
    )
    return Verdict(stretch, best.chance, best.points, slip)


def _costs(best: LineForecast, played: LineForecast, look: Look) -> tuple[float, float]:
    """In points and in chance."""
    gain = best.gain_over(played)
    if gain.chance + gain.chance_error < -_CHANCE_NOISE:
        return 0.0, 0.0
    if look.is_a_check:
        return max(0.0, gain.points), max(0.0, gain.chance)
    return _proven(gain.points, gain.points_error), _proven(gain.chance, gain.chance_error)


def _proven(gain: float, error: float) -> float:
    """Without this, the noise of a glance's few deals would add up to habits that nobody has."""
    return gain - error**2 / gain if gain > error else 0.0
