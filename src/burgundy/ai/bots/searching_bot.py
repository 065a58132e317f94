"""The bots that search their turn: all but `random`."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from burgundy.ai.bots.priorities import OWN_POINTS
from burgundy.ai.bots.random_bot import moves_to_choose_from
from burgundy.ai.bots.turn_analysis import Effort, TurnAnalysis
from burgundy.ai.kernels.search import Flaws
from burgundy.game.game import View
from burgundy.game.move import Move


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


HARD = Style(effort=Effort(work=31_000, lines=6, turns=2, doubt=1.7, indifference=0.2))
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
# A long chain asks many small questions, and a turn's time must stay bounded.
_MAIN_DECISIONS = ("turn", "action", "offer")
_SMALL_DECISION_SHARE = 4
# A rich seat may convert dozens of times in a turn.
_UNRACED_DECISION = "convert"
_SEED_BYTES = 8
_BYTE_VALUES = 256


@dataclass(frozen=True)
class SearchingBot:
    seed: int
    style: Style

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        if len(moves) == 1:
            return moves[0]
        analysis = TurnAnalysis(view, self.seed)
        effort, decision = self.style.effort, view.decision and view.decision.kind
        if effort is None or decision == _UNRACED_DECISION:
            flaws = self._flaws(analysis)
            aims = OWN_POINTS if flaws and self.style.counts_only_own_points else None
            return analysis.moves_of(analysis.lines(1, flaws=flaws, priorities=aims)[0])[0]
        if decision not in _MAIN_DECISIONS:
            effort = effort._replace(work=effort.work // _SMALL_DECISION_SHARE)
        raced = analysis.race(analysis.choices(effort.lines), effort, for_first_move=True)
        return analysis.moves_of(raced[0].line)[0]

    def _flaws(self, analysis: TurnAnalysis) -> Flaws | None:
        """The same through a turn. Even a beginner counts carefully when all hangs on it."""
        weakness, view = self.style.weakness, analysis.view
        if weakness is None or analysis.is_last_turn:
            return None
        if analysis.is_solved and view.aaron and view.aaron.lead > 0:
            return None
        key = self.seed.to_bytes(_SEED_BYTES, "little")
        of_turn = hashlib.blake2b(f"{view.round} {view.turn} {view.seat}".encode(), key=key)
        buying, workers = (byte / _BYTE_VALUES for byte in of_turn.digest()[:2])
        return Flaws(
            rule_of_thumb=weakness.rule_of_thumb,
            sloppiness=weakness.sloppiness,
            seed=self.seed,
            overlooks_buying=buying < weakness.oversight,
            overlooks_workers=workers < weakness.oversight,
        )
