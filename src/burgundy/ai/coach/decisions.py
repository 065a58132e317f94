"""A seat's decisions in a game, each judged from the view of its time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from operator import attrgetter

from burgundy.ai.bots.turn_analysis import Effort, TurnAnalysis, plan_of
from burgundy.ai.coach.chances import as_chance, chance_with
from burgundy.ai.coach.comparison import COACH_SEED, margin_of
from burgundy.ai.coach.findings import Mistake
from burgundy.ai.coach.habits import habit_of
from burgundy.ai.coach.lines import advised_moves, candidates, runner_up
from burgundy.ai.coach.outcomes import Outcome, foresee, look_back
from burgundy.ai.coach.reasons import reasons_for
from burgundy.ai.kernels.search import Line
from burgundy.game.game import Game, View
from burgundy.game.move import Move

# Shares of a smaller chance than this would be mostly noise.
_SMALLEST_CHANCE = 0.1
# The points that a whole win is worth, in ranking slips.
_WIN_WORTH = 20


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

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """Of what was played up to `end` or `buy`; and after a `buy`, of the whole turn too."""
        rest = self.rest_of_turn
        lines = [rest[: rest.index("buy") + 1], rest] if "buy" in rest else [rest]
        return [look_back(self.game, self.view, moves) for moves in lines]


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


@dataclass
class Verdict:
    """A stretch beside the best line. Longer play-outs may correct its figures."""

    stretch: Stretch
    played: Line
    best: Line
    next_best: Line | None
    """Another idea than the best."""
    chance: float
    """With the best line."""
    margin: float
    """The final score in sight; against people, the lead over their mean."""
    points_cost: float
    chance_cost: float
    better: tuple[Move, ...] = ()
    """Empty if the best line was played."""
    habit: str | None = None

    @property
    def share_kept(self) -> float:
        """Of the chance that the seat had. Shares multiply, so no more than all can be lost."""
        return max(0.0, 1 - self.chance_cost / max(self.chance, _SMALLEST_CHANCE))

    @property
    def regret(self) -> float:
        """Both costs as one number, in points."""
        return self.points_cost + _WIN_WORTH * self.chance_cost

    def as_mistake(self) -> Mistake:
        stretch = self.stretch
        return Mistake(
            stretch.move_count,
            *stretch.turn,
            stretch.outcomes[0].moves,
            self.better,
            reasons_for(foresee(stretch.view, self.better), stretch.outcomes, "played"),
            self.points_cost,
            self.chance_cost,
            self.chance,
            self.habit or "",
        )


def _is_doomed(analysis: TurnAnalysis, line: Line) -> bool:
    """Whether Aaron ends the game early whatever is drawn, so that no choice matters."""
    ends_early = analysis.is_solved and not (analysis.is_last_turn or analysis.view.options.play_on)
    return ends_early and line.is_exact and line.outlook.win == 0


def judge(stretch: Stretch, effort: Effort) -> Verdict:
    """Race what was played, to the end, against the best other lines."""
    analysis = TurnAnalysis(stretch.view, COACH_SEED)
    played_line = analysis.lines(1, opening=stretch.moves)[0]
    opening = tuple(move.action for move in stretch.moves)
    # A line that begins as played, or reaches the same position, is no alternative.
    others = [
        line
        for line in candidates(analysis, effort.lines)
        if line.key != played_line.key and plan_of(line)[: len(opening)] != opening
    ]
    if not others and not stretch.opens_turn:
        # There is no choice to judge, and a turn's figures come from its first stretch.
        effort = effort._replace(fewest_deals=0)
    raced = analysis.race([played_line, *others], effort, kept=1)
    best, played = raced[0], next(each for each in raced if each.line is played_line)
    if _is_doomed(analysis, best.line):
        best = played
    with_best, with_played = (as_chance(each.estimate.win) for each in (best, played))
    share_lost = max(0.0, 1 - with_played / with_best) if with_best else 0.0
    chance = chance_with(analysis, best.line) if stretch.opens_turn else with_best
    verdict = Verdict(
        stretch,
        played_line,
        best.line,
        runner_up(analysis, best.line, (each.line for each in raced[1:])),
        chance,
        margin_of(best.estimate),
        points_cost=max(0.0, margin_of(best.estimate) - margin_of(played.estimate)),
        chance_cost=chance * share_lost,
    )
    if best is not played:
        verdict.better = advised_moves(analysis, best.line)
        verdict.habit = habit_of(foresee(stretch.view, verdict.better), stretch.outcomes[0])
    return verdict
