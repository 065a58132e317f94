"""How each level plays, in numbers."""

from functools import cache
from typing import NamedTuple

from burgundy.ai.bots.turn_analysis import Effort
from burgundy.ai.kernels.choosing import Level


class Weakness(NamedTuple):
    """The ways in which people go wrong."""

    rule_of_thumb: float
    """How far it goes by what things are usually worth, and not by the network: from 0 to 1."""
    sloppiness: float
    """The most points by which it misjudges a line."""
    oversight: float = 0.0
    """The share of turns in which it forgets that it could buy; and the same for its workers."""


class Style(NamedTuple):
    weakness: Weakness | None = None
    effort: Effort | None = None
    """None takes the best line with no look-ahead."""
    counts_only_own_points: bool = False
    """While its weakness holds, it gives no thought to rivals, or to Aaron's later rounds."""


HARD = Style(effort=Effort(work=52_000, lines=6, turns=2, doubt=1.8, indifference=0.14))
EXPERT = Style(effort=Effort(work=540_000, lines=10, turns=3, doubt=2.5, indifference=0.06))
STYLES = {
    "easy": Style(Weakness(rule_of_thumb=1.0, sloppiness=1.05), counts_only_own_points=True),
    "medium": Style(Weakness(rule_of_thumb=0.7, sloppiness=1.2), counts_only_own_points=True),
    "hard": HARD,
    "expert": EXPERT,
    "level-1": Style(Weakness(rule_of_thumb=1.0, sloppiness=1.1, oversight=0.3)),
    "level-2": Style(Weakness(rule_of_thumb=0.9, sloppiness=1.1, oversight=0.2)),
    "level-3": Style(Weakness(rule_of_thumb=0.8, sloppiness=1.1, oversight=0.15)),
    "level-4": Style(Weakness(rule_of_thumb=0.7, sloppiness=1.1, oversight=0.1)),
    "level-5": Style(Weakness(rule_of_thumb=0.6, sloppiness=1.0, oversight=0.08)),
    "level-6": Style(Weakness(rule_of_thumb=0.5, sloppiness=0.9, oversight=0.05)),
    "level-7": Style(Weakness(rule_of_thumb=0.39, sloppiness=0.77, oversight=0.02)),
    "level-8": Style(Weakness(rule_of_thumb=0.3, sloppiness=0.6)),
    "level-9": Style(),
    "level-10": HARD,
}


@cache
def level_for(name: str, players: int) -> Level:
    """A level as compiled code reads it. All share it, and none writes to it."""
    if name == "random":
        return Level(is_random=True)
    weakness, effort, counts_only_own_points = STYLES[name]
    level = Level(counts_only_own_points=counts_only_own_points)
    if weakness:
        level.rule_of_thumb, level.sloppiness, level.oversight = weakness
    if effort:
        level.lines, level.work = effort.lines, effort.work
        level.race = effort.fresh_race(players)
        level.race.for_first_move = True
    return level
