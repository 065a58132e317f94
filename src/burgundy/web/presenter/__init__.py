"""What the table page is told: a position with wording, costs and reasons, so it needs no rule.

`static/table/types.js` describes the result key by key.
"""

from burgundy.web.presenter.hosted import present
from burgundy.web.presenter.position import present_game

__all__ = ["present", "present_game"]
