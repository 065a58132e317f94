"""The versions of the rules. A game is played by the one that it was dealt with, for good.

To change a ruling: give `Rulings` a field for it, read it where the rule stands, and add a
version.
"""

from burgundy.engine.decisions import set_of
from burgundy.engine.state import Decision, Rulings

RULES = {
    1: Rulings(
        # The five buildings that say "may", and converting more.
        may_decline=set_of(
            Decision.CARPENTER,
            Decision.CHURCH,
            Decision.MARKET,
            Decision.WAREHOUSE,
            Decision.CITYHALL,
            Decision.CONVERT,
        ),
    ),
}


def newest_rules() -> int:
    """The version by which new games are dealt."""
    return max(RULES)
