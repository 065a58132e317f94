"""What a review finds: one list of turns, of which all else is a view."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import fsum, prod
from operator import attrgetter
from typing import Literal, NamedTuple

from burgundy.ai.bots.levels import LADDER
from burgundy.ai.coach.habits import HABITS
from burgundy.ai.coach.reasons import Reason, says_why
from burgundy.game.move import Move

MOST_MOMENTS = 3
# A smaller cost in chance is told in points, and a smaller cost in points is not worth telling.
TELLING_CHANCE_COST = 0.05
TELLING_POINTS = 0.5
_POINTS_WITHOUT_REASON = 1.5
CHANCE_THROWN_AWAY = 0.2
HOPELESS_CHANCE = 0.02
# In points, for ranking slips: a whole win that was risked, and one that never came back.
_RISKED_WIN_WORTH = 10
_LOST_WIN_WORTH = 40
# Shares of a smaller chance than this would be mostly noise.
_SMALLEST_CHANCE = 0.1
# Slips that left this much of the chance do not explain a loss.
_SOUND_SHARE = 2 / 3
_FEWEST_TURNS_JUDGED = 6
# What a review finds that each level loses a turn with two seats, smoothed from
# `benchmarks/ai/coach.py skill`.
POINTS_LOST_A_TURN = (0.64, 0.51, 0.43, 0.37, 0.30, 0.23, 0.17, 0.11, 0.04, 0.01)
# The same play loses this many times as much there as in solo, since a rival's gain counts too.
_RIVALS_TO_SOLO = 1.5

Unrated = Literal["hinted", "not_own", "all_was_lost"]
Story = Literal[
    "thrown", "turned", "last_chance", "slipped", "scare", "won", "stopped",
    "unlucky", "partial", "clean", "hard_luck", "hinted", "too_short",
]  # fmt: skip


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
    """How the better one differs."""
    points_cost: float
    chance_cost: float
    chance: float
    """Of winning, with the better one."""
    habit: str
    is_checked: bool
    """Whether it was played out at length. The figures of other slips are rough."""

    @property
    def is_told_in_chance(self) -> bool:
        """Whether its cost in chance is large enough to be the figure that is shown."""
        return self.chance_cost >= TELLING_CHANCE_COST

    def is_worth_showing(self, beside: Iterable["Mistake"]) -> bool:
        """If it risked the game; or else if its turn is not on show, and it teaches something."""
        is_new = all((each.round, each.turn) != (self.round, self.turn) for each in beside)
        least_points = TELLING_POINTS if says_why(self.reasons) else _POINTS_WITHOUT_REASON
        return self.is_told_in_chance or (is_new and self.points_cost >= least_points)


@dataclass(frozen=True)
class BestTurn:
    """Where the seat found the best line, and the next best was furthest behind."""

    move_count: int
    round: str
    turn: int
    played: tuple[Move, ...]
    next_best: tuple[Move, ...]
    reasons: tuple[Reason, ...]
    points_gain: float


@dataclass(frozen=True)
class ReviewedTurn:
    """One of the seat's turns."""

    move_count: int
    round: str
    turn: int
    played: tuple[Move, ...]
    chance: float
    """Of winning, as it began."""
    margin: float
    """The final score then in sight; against people, the lead over their mean."""
    slips: tuple[Mistake, ...]
    """Each part of it for which a better line was found."""
    unrated: Unrated | None = None
    """Why it is neither praised nor rated."""
    praise: BestTurn | None = None

    @property
    def is_rated(self) -> bool:
        """A hinted turn has a slip only if it left the hint, and threw the game away."""
        return self.unrated is None or bool(self.slips)

    @property
    def points_cost(self) -> float:
        return fsum(slip.points_cost for slip in self.slips)

    @property
    def chance_cost(self) -> float:
        return fsum(slip.chance_cost for slip in self.slips)


@dataclass(frozen=True)
class Habit:
    """One sort of mistake, over a whole game."""

    name: str
    points_lost: float
    turns: int
    """In which it showed."""


class Ending(NamedTuple):
    """How the seat stood after the last move."""

    move_count: int
    chance: float
    margin: float
    is_decided: bool


@dataclass(frozen=True)
class Review:
    """Chances are from 0 to 1, and `start_chance + skill + luck == result`."""

    seat: int
    every_turn: tuple[ReviewedTurn, ...]
    ending: Ending
    first_shown: int | None = None
    """The move count of the moment that was shown before the others were known."""
    is_whole: bool = True
    """False while only that moment is known, and its figures are still rough."""

    @cached_property
    def mistakes(self) -> tuple[Mistake, ...]:
        """The moments. The first is the lesson's."""

        def rank(slip: Mistake) -> tuple[bool, bool, float]:
            was_decisive = self._threw_game(slip) or self._was_a_scare(slip)
            return was_decisive, slip.move_count == self.first_shown, self.weight(slip)

        checked = (slip for slip in self.slips if slip.is_checked)
        moments: list[Mistake] = []
        for slip in sorted(checked, key=rank, reverse=True):
            if slip.is_worth_showing(moments):
                moments.append(slip)
        return tuple(moments[: MOST_MOMENTS if self.is_whole else 1])

    @property
    def story(self) -> Story:
        """What decided the game. Where there are moments, it speaks of the first."""
        is_lost = self.ending.is_decided and not self.result
        if not self.mistakes:
            if not self.tells_skill:
                return "hinted" if self.is_mostly_hinted else "too_short"
            return "hard_luck" if is_lost else "clean"
        first = self.mistakes[0]
        if not self.ending.is_decided:
            return "stopped"
        if not is_lost:
            return "scare" if self._was_a_scare(first) else "won"
        if self._threw_game(first):
            return "thrown"
        if self._lost_for_good(first) >= CHANCE_THROWN_AWAY:
            return "turned"
        was_last = first.chance - first.chance_cost < HOPELESS_CHANCE
        if first.is_told_in_chance and was_last and self._lost_for_good(first):
            return "last_chance"
        if self.turns_left_out("not_own"):
            return "partial"
        return "unlucky" if self._share_kept >= _SOUND_SHARE else "slipped"

    @property
    def lesson(self) -> Habit | None:
        """The habit behind the first moment."""
        names = [moment.habit for moment in self.mistakes[:1]]
        return next((habit for habit in self.habits if habit.name in names), None)

    def weight(self, slip: Mistake) -> float:
        """Its part in the result, in points. A chance that later came back decided nothing."""
        risked = _RISKED_WIN_WORTH * slip.chance_cost
        return slip.points_cost + risked + _LOST_WIN_WORTH * self._lost_for_good(slip)

    def turn_of(self, slip: Mistake) -> ReviewedTurn:
        return [turn for turn in self.every_turn if turn.move_count <= slip.move_count][-1]

    def _best_chance_after(self, slip: Mistake) -> float:
        return max(chance for count, chance in self.chances if count > slip.move_count)

    def _lost_for_good(self, slip: Mistake) -> float:
        return max(0.0, min(slip.chance_cost, slip.chance - self._best_chance_after(slip)))

    def _threw_game(self, slip: Mistake) -> bool:
        """Whether its turn gave away a real chance, and at least half of it for good."""
        turn = self.turn_of(slip)
        before = max(turn.chance, slip.chance)
        lost_for_good = min(turn.chance_cost, before - self._best_chance_after(slip))
        return slip.is_told_in_chance and lost_for_good >= max(CHANCE_THROWN_AWAY, before / 2)

    def _was_a_scare(self, slip: Mistake) -> bool:
        """Whether it gave away a real chance, in a game that was won all the same."""
        is_won = self.ending.is_decided and self.result > 0
        return is_won and slip.chance_cost >= CHANCE_THROWN_AWAY

    @property
    def best_turn(self) -> BestTurn | None:
        praised = (turn.praise for turn in self.every_turn if turn.praise)
        return max(praised, key=attrgetter("points_gain"), default=None)

    @cached_property
    def habits(self) -> tuple[Habit, ...]:
        """The costliest first. Their points add up to `points_lost`."""
        return tuple(sorted(self._habits(), key=attrgetter("points_lost"), reverse=True))

    def _habits(self) -> Iterator[Habit]:
        for name in HABITS:
            if slips := [slip for slip in self.slips if slip.habit == name]:
                turns = {(slip.round, slip.turn) for slip in slips}
                yield Habit(name, fsum(slip.points_cost for slip in slips), len(turns))

    @cached_property
    def slips(self) -> tuple[Mistake, ...]:
        return tuple(slip for turn in self.every_turn for slip in turn.slips)

    @property
    def turns(self) -> int:
        """That the seat played."""
        return len(self.every_turn)

    @property
    def rated_turns(self) -> int:
        return sum(turn.is_rated for turn in self.every_turn)

    def turns_left_out(self, why: Unrated) -> int:
        return sum(turn.unrated == why and not turn.is_rated for turn in self.every_turn)

    @property
    def points_lost(self) -> float:
        """To the choices of the rated turns, against the best ones."""
        return fsum(slip.points_cost for slip in self.slips)

    @property
    def points_lost_a_turn(self) -> float:
        """The measure of skill, over the rated turns."""
        return self.points_lost / max(1, self.rated_turns)

    @property
    def is_mostly_hinted(self) -> bool:
        return self.turns_left_out("hinted") > self.rated_turns

    @property
    def tells_skill(self) -> bool:
        """Whether the seat played turns enough by itself to be judged by."""
        return self.rated_turns >= _FEWEST_TURNS_JUDGED and not self.is_mostly_hinted

    @cached_property
    def chances(self) -> tuple[tuple[int, float], ...]:
        """The move count and the chance to win, as each turn began and at the end."""
        return tuple((each.move_count, each.chance) for each in self._course)

    @property
    def margins(self) -> tuple[float, ...]:
        """Beside each chance, the `margin` in sight."""
        return tuple(each.margin for each in self._course)

    @property
    def _course(self) -> list[ReviewedTurn | Ending]:
        return [*self.every_turn, self.ending]

    @property
    def start_chance(self) -> float:
        return self.chances[0][1]

    @property
    def result(self) -> float:
        """1 for a win, 0 for a loss, a share for a tie; the last chance in an unfinished game."""
        return self.ending.chance

    @property
    def skill(self) -> float:
        """What the slips gave away: from 0 down to all of `start_chance`."""
        return self.start_chance * (self._share_kept - 1)

    @property
    def _share_kept(self) -> float:
        """Of the chance. Shares multiply, so no more than all can be lost."""
        shares = (slip.chance_cost / max(slip.chance, _SMALLEST_CHANCE) for slip in self.slips)
        return prod(1 - lost for lost in shares)

    @property
    def luck(self) -> float:
        """All that the seat did not choose: the cards, and its rivals' slips."""
        return self.result - self.start_chance - self.skill

    @property
    def luck_in_points(self) -> float:
        """The same, from each rated turn to the next."""
        courses = zip(self.every_turn, self.margins[1:], strict=True)
        return fsum(
            later - turn.margin + turn.points_cost for turn, later in courses if turn.is_rated
        )


def lost_against_rivals(points_lost: float, *, solo: bool) -> float:
    """What the same play would lose in a game with rivals."""
    return points_lost * _RIVALS_TO_SOLO if solo else points_lost


def even_match(points_lost_a_turn: float, *, solo: bool = False) -> str:
    """The step of the ladder that loses about as much, in solo or against rivals."""
    own_loss = lost_against_rivals(points_lost_a_turn, solo=solo)
    gaps = [abs(lost - own_loss) for lost in POINTS_LOST_A_TURN]
    return LADDER[gaps.index(min(gaps))]
