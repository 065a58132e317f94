"""A game, looked back on from one seat. Each decision is judged from the view of its time."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from math import prod
from operator import attrgetter
from typing import NamedTuple, cast

import numpy as np

from burgundy.ai.bots.look_ahead import race
from burgundy.ai.bots.searching_bot import EXPERT_EFFORT
from burgundy.ai.coach.adviser import Adviser
from burgundy.ai.coach.hints import advantage, never_settled
from burgundy.ai.coach.reasons import Reason, reasons_for
from burgundy.game.game import Game, View
from burgundy.game.move import Move

_REVIEW_EFFORT = EXPERT_EFFORT._replace(work=60_000)
_MISTAKES_SHOWN = 3
# In points. The coach's own judgement errs by about this much.
_SMALLEST_MISTAKE = 0.2
# Shares of a smaller chance than this would be mostly noise.
_SMALLEST_CHANCE = 0.1


@dataclass(frozen=True)
class Mistake:
    """A turn, or the part of it before or after a new card showed, beside a better one."""

    move_count: int
    """The moves played before it: `game.rewound(move_count)` is the position."""
    round: str
    turn: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    reasons: tuple[Reason, ...]
    """For the better one."""
    points_cost: float
    chance_cost: float


@dataclass(frozen=True)
class Review:
    """Chances are from 0 to 1, and `start_chance + skill + luck == result`."""

    seat: int
    chances: tuple[tuple[int, float], ...]
    """The move count and the chance to win, as each of the seat's turns began and at the end."""
    mistakes: tuple[Mistake, ...]
    """From up to three turns, the costliest first."""
    points_lost: float
    """To all the seat's choices, against the best ones."""
    skill: float
    """The chance that those choices gave away: from 0 down to all of `start_chance`."""

    @property
    def start_chance(self) -> float:
        return self.chances[0][1]

    @property
    def result(self) -> float:
        """1 for a win, 0 for a loss, a share for a tie; the last chance in an unfinished game."""
        return self.chances[-1][1]

    @property
    def luck(self) -> float:
        """All that the seat did not choose: the cards, and its rivals' slips."""
        return self.result - self.start_chance - self.skill


class _Stretch(NamedTuple):
    """A seat's moves up to the next new card: all that it could plan at once."""

    move_count: int
    view: View
    moves: tuple[Move, ...]

    @property
    def turn(self) -> tuple[str, int]:
        return self.view.round, self.view.turn


class _Verdict(NamedTuple):
    chance: float
    regret: float  # points and chance as one number, as the AI weighs them
    mistake: Mistake

    @property
    def share_kept(self) -> float:
        """Of the chance that the seat had. Shares multiply, so no more than all can be lost."""
        return max(0.0, 1 - self.mistake.chance_cost / max(self.chance, _SMALLEST_CHANCE))


def review(game: Game, seat: int, progress: Callable[[int, int], None] | None = None) -> Review:
    """Review a seat's play. `progress` is told how many decisions are done, and of how many."""
    steps = review_in_steps(game, seat)
    while True:
        try:
            done, total = next(steps)
        except StopIteration as finished:
            return cast(Review, finished.value)
        if progress:
            progress(done, total)


def review_in_steps(game: Game, seat: int) -> Generator[tuple[int, int], None, Review]:
    """The same, pausing after each decision, so that a host can do other work or give up."""
    stretches = list(_stretches(game, seat))
    verdicts: list[list[_Verdict]] = []
    done = 0
    for _, of_turn in groupby(stretches, key=attrgetter("turn")):
        verdicts.append([])
        for stretch in of_turn:
            verdicts[-1].append(_judge(stretch))
            done += 1
            yield done, len(stretches)

    chances = [(turn[0].mistake.move_count, turn[0].chance) for turn in verdicts]
    if game.over:
        chances.append((len(game.moves), 1 / len(game.winners) if seat in game.winners else 0.0))
    worst = [max(turn, key=attrgetter("regret")) for turn in verdicts]
    worst.sort(key=attrgetter("regret"), reverse=True)
    shown = [each.mistake for each in worst[:_MISTAKES_SHOWN] if each.regret >= _SMALLEST_MISTAKE]
    every = [verdict for turn in verdicts for verdict in turn]
    chances = chances or [(0, 1 / game.players)]
    return Review(
        seat=seat,
        chances=tuple(chances),
        mistakes=tuple(_explained(game, seat, mistake) for mistake in shown),
        points_lost=sum(verdict.mistake.points_cost for verdict in every),
        skill=chances[0][1] * (prod(verdict.share_kept for verdict in every) - 1),
    )


def _stretches(game: Game, seat: int) -> Iterator[_Stretch]:
    """In an unfinished game the last one may be cut short, or have no moves yet."""
    replay = game.rewound(0)
    start = _Stretch(0, replay.view(seat), ())
    for move_count, move in enumerate(game.moves, start=1):
        replay.play(move)
        start = start._replace(moves=(*start.moves, move))
        if not move.undoable:
            if start.view.to_move == seat:
                yield start
            start = _Stretch(move_count, replay.view(seat), ())
    if start.view.to_move == seat:
        yield start


def _judge(stretch: _Stretch) -> _Verdict:
    view = stretch.view
    adviser = Adviser(view)
    lines = adviser.lines(_REVIEW_EFFORT.lines)
    played_line = adviser.lines(1, opening=stretch.moves)[0]
    # A line that begins as played, or reaches the same position, is no alternative.
    others = [
        line
        for line in lines
        if line.liking != played_line.liking
        and adviser.moves_of(line)[: len(stretch.moves)] != stretch.moves
    ]
    runners = race(adviser, [played_line, *others], _REVIEW_EFFORT, never_settled)
    best = runners[0]
    played = next(runner for runner in runners if runner.line is played_line)
    regret = float(best.gain_over(played, _REVIEW_EFFORT) @ np.array(adviser.priorities.weights))
    mistake = Mistake(
        stretch.move_count,
        view.round,
        view.turn,
        stretch.moves,
        adviser.moves_of(best.line),
        (),
        *advantage(best, played, _REVIEW_EFFORT),
    )
    return _Verdict(adviser.chance_after(lines[0]), regret, mistake)


def _explained(game: Game, seat: int, mistake: Mistake) -> Mistake:
    view = game.rewound(mistake.move_count).view(seat)
    return replace(mistake, reasons=reasons_for(view, mistake.better))
