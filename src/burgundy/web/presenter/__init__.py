"""What the table page is told: a position with wording, costs and reasons, so it needs no rule.

Each part is a `TypedDict`, from which `scripts/write_types.py` makes the scripts' types.
"""

from burgundy.web.presenter.hosted import present
from burgundy.web.presenter.position import present_game

__all__ = ["present", "present_game"]
