"""Aaron: how far he is ahead, and what this round demands."""

from collections.abc import Sequence

from burgundy.game.game import View
from burgundy.game.names import ROUNDS
from burgundy.game.parts import Aaron
from burgundy.web.presenter.board import Json, present_owner
from burgundy.words import Words


def present_aaron(view: View, aaron: Aaron, fresh: Sequence[str], words: Words) -> Json:
    """Aaron's estate and score, with the state of the race in words."""
    return {
        **present_owner(view, aaron, words.say("game.aaron"), fresh),
        "seat": "aaron",
        "lead": aaron.lead,
        "demand": _demand(view, aaron, words),
        "coming": _coming(view, aaron, words),
    }


def _demand(view: View, aaron: Aaron, words: Words) -> str:
    if aaron.won_in_round:
        return words.say("table.demand.lost", round=aaron.won_in_round)
    standing = "behind" if aaron.lead > 0 else "ahead" if aaron.lead < 0 else "level"
    return words.say(f"table.demand.{standing}", count=abs(aaron.lead), round=view.round)


def _coming(view: View, aaron: Aaron, words: Words) -> str:
    following = ROUNDS.index(view.round) + 1
    if view.over or following == len(ROUNDS):
        return words.say("table.coming.none")
    return words.say("table.coming", count=aaron.piles[following], round=ROUNDS[following])
