"""The bots that search their turn, from `easy` to `expert`."""

from dataclasses import dataclass
from typing import NamedTuple

from burgundy.ai.bots.look_ahead import Effort, Runner, race
from burgundy.ai.bots.priorities import Priorities
from burgundy.ai.bots.random_bot import moves_to_choose_from
from burgundy.ai.bots.turn_search import TurnSearch
from burgundy.game.game import View
from burgundy.game.move import Move


class Style(NamedTuple):
    priorities: Priorities | None = None
    """None plays to win."""
    effort: Effort | None = None
    """None takes the best line with no look-ahead."""


HARD_EFFORT = Effort(work=8_000, lines=4, turns=1, trusted_deals=5, doubt=1.3)
EXPERT_EFFORT = Effort(work=100_000, lines=6, turns=3, trusted_deals=9, doubt=2.0)
STYLES = {
    # The weak levels count their own points only, and misjudge close choices, as beginners do.
    # No slip looks much over a point to them, and they never lose to Aaron in a turn that
    # could have saved them.
    "easy": Style(Priorities(rival_weight=0, win_weight=0, trust=0, whim=1.05)),
    "medium": Style(Priorities(rival_weight=0, win_weight=0, trust=0.3, whim=1.2)),
    "hard": Style(effort=HARD_EFFORT),
    "expert": Style(effort=EXPERT_EFFORT),
}
# A long chain asks many small questions, and a turn's time must stay bounded.
_MAIN_DECISIONS = ("turn", "action", "offer")
_SMALL_DECISION_SHARE = 4


@dataclass(frozen=True)
class SearchingBot:
    seed: int
    style: Style

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        if len(moves) == 1:
            return moves[0]
        search = TurnSearch(view, self.seed, self.style.priorities)
        effort = self.style.effort
        if effort is None:
            return search.moves_of(search.lines(1)[0])[0]
        if view.decision and view.decision.kind not in _MAIN_DECISIONS:
            effort = effort._replace(work=effort.work // _SMALL_DECISION_SHARE)
        best = race(search, search.lines(effort.lines), effort, _agree_on_first_move)[0]
        return search.moves_of(best.line)[0]


def _agree_on_first_move(runners: list[Runner]) -> bool:
    return len({runner.line.moves[0] for runner in runners}) == 1
