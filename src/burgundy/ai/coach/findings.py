"""What a review finds, and which level plays about as well."""

from dataclasses import dataclass

from burgundy.ai.bots.levels import LADDER
from burgundy.ai.coach.reasons import Reason
from burgundy.game.move import Move

# A smaller cost in chance is told in points.
TELLING_CHANCE_COST = 0.05
CHANCE_THROWN_AWAY = 0.2
_OPEN_CHANCES = (0.1, 0.9)
_OPEN_TURNS_SHARE = 1 / 3
_FEWEST_TURNS_JUDGED = 6
# What a review finds that each level loses a turn with two seats, smoothed from
# `benchmarks/ai/coach.py skill`.
POINTS_LOST_A_TURN = (0.64, 0.55, 0.46, 0.38, 0.32, 0.26, 0.20, 0.15, 0.10, 0.03)
# The same play loses this many times as much there as in solo, since a rival's gain counts too.
_RIVALS_TO_SOLO = 1.7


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
    chance: float = 0.0
    """Of winning, with the better one."""
    habit: str = ""

    @property
    def is_told_in_chance(self) -> bool:
        """Whether its cost in chance is large enough to be the figure that is shown."""
        return self.chance_cost >= TELLING_CHANCE_COST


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
    """One of the seat's turns. Its figures are rough, unless it is among the `mistakes`."""

    move_count: int
    round: str
    turn: int
    played: tuple[Move, ...]
    chance: float
    """Of winning, as it began."""
    points_cost: float
    chance_cost: float
    slips: tuple[Mistake, ...]
    """Each part of it for which a better line was found. The costs are their sums."""


@dataclass(frozen=True)
class Habit:
    """One sort of mistake, over a whole game."""

    name: str
    points_lost: float
    turns: int
    """In which it showed."""


@dataclass(frozen=True)
class Review:
    """Chances are from 0 to 1, and `start_chance + skill + luck == result`."""

    seat: int
    chances: tuple[tuple[int, float], ...]
    """The move count and the chance to win, as each of the seat's turns began and at the end."""
    mistakes: tuple[Mistake, ...]
    """From up to three turns: by their cost in chance where that is telling, then in points."""
    points_lost: float
    """To all the seat's choices, against the best ones."""
    skill: float
    """The chance that those choices gave away: from 0 down to all of `start_chance`."""
    turns: int = 0
    """That the seat played."""
    margins: tuple[float, ...] = ()
    """Beside each chance, the final score in sight; against people, the lead over their mean."""
    habits: tuple[Habit, ...] = ()
    """The costliest first. Their points add up to `points_lost`."""
    lesson: Habit | None = None
    """The habit to mend first. None if none cost much."""
    best_turn: BestTurn | None = None
    every_turn: tuple[ReviewedTurn, ...] = ()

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

    @property
    def points_lost_a_turn(self) -> float:
        """The measure of skill."""
        return self.points_lost / max(1, self.turns)

    @property
    def tells_skill(self) -> bool:
        """Whether the seat played turns enough to be judged by."""
        return self.turns >= _FEWEST_TURNS_JUDGED

    @property
    def chance_is_telling(self) -> bool:
        """Whether the result was long in doubt, or a turn threw much of it away."""
        low, high = _OPEN_CHANCES
        open_turns = sum(low < chance < high for _, chance in self.chances)
        was_thrown = any(each.chance_cost >= CHANCE_THROWN_AWAY for each in self.mistakes)
        return was_thrown or open_turns >= _OPEN_TURNS_SHARE * len(self.chances)


def lost_against_rivals(points_lost: float, *, solo: bool) -> float:
    """What the same play would lose in a game with rivals."""
    return points_lost * _RIVALS_TO_SOLO if solo else points_lost


def even_match(points_lost_a_turn: float, *, solo: bool = False) -> str:
    """The step of the ladder that loses about as much, in solo or against rivals."""
    own_loss = lost_against_rivals(points_lost_a_turn, solo=solo)
    gaps = [abs(lost - own_loss) for lost in POINTS_LOST_A_TURN]
    return LADDER[gaps.index(min(gaps))]
