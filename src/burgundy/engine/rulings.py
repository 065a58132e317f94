"""The versions of the rules. A game is played by the one that it was dealt with, for good.

To change a ruling, give `Rulings` a field that is 0 under the old rule, read it where the rule
stands, and add a version that sets it. The older versions then need no edit.
"""

from burgundy.engine.decisions import set_of
from burgundy.engine.state import Decision, Rulings

RULES = {
    1: Rulings(
        # The five buildings that say "may".
        may_decline=set_of(
            Decision.CARPENTER,
            Decision.CHURCH,
            Decision.MARKET,
            Decision.WAREHOUSE,
            Decision.CITYHALL,
        ),
    ),
}


def newest_rules() -> int:
    """The version by which new games are dealt."""
    return max(RULES)
