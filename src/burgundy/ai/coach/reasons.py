"""Why a line is good, and why it beats another: the weightiest reasons, each said once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from burgundy.ai.coach.faults import faults_of
from burgundy.ai.coach.merits import Found, merits_of
from burgundy.ai.coach.outcomes import Outcome
from burgundy.ai.coach.prospects import Prospects


class Sort(NamedTuple):
    params: tuple[str, ...]
    """One that compares begins with `other`, which names the line that it is set against."""
    topics: frozenset[str]
    """Of the reasons that share a topic, a card or a kind, only the weightiest is told."""


def _sort(params: str = "", topics: str = "") -> Sort:
    return Sort(tuple(params.split()), frozenset(topics.split()))


# Weightiest first.
REASONS = {
    "round_is_lost": _sort("round", "aaron"),
    "wins_game": _sort("round points", "aaron total"),
    "survives_round": _sort("round points", "aaron total"),
    "safe_after_buy": _sort("points", "aaron after_buy buy"),
    "last_chance": _sort("points", "aaron luck buy"),
    "catches_next_turn": _sort("action workers points", "aaron next_turn"),
    "other_loses_round": _sort("other round", "aaron"),
    "breaks_tie": _sort(),
    "nothing_to_score": _sort(),
    "scores_most": _sort("points", "total"),
    "all_seven": _sort("points"),
    "closes_before_aaron": _sort("kind points"),
    "closes_before_rival": _sort("kind points"),
    "closes_first": _sort("kind points"),
    "closes_triple": _sort("kind points"),
    "other_closes_early": _sort("other kind round"),
    "other_strands": _sort("other projects count"),
    "scores_after_buy": _sort("points", "after_buy"),
    "chains": _sort("card action"),
    "sells": _sort("colour count points", "silver"),
    "adds_animal": _sort("points", "animals"),
    "scores": _sort("points", "total"),
    "buy_may_score": _sort("points", "luck"),
    "scores_next_turn": _sort("action workers points", "next_turn"),
    "next_buy_may_score": _sort("points", "next_turn silver"),
    "takes_third": _sort("card kind"),
    "denies": _sort("card kind"),
    "makes_pair": _sort("kind"),
    "nears_seven": _sort("count"),
    "takes_second": _sort("card kind"),
    "takes_wild": _sort("card"),
    "other_drops": _sort("other card"),
    "scores_more": _sort("other points"),
    "scores_more_before_buy": _sort("other points"),
    "buys": _sort(topics="buy"),
    "affords_buy": _sort(topics="silver"),
    "gathers_goods": _sort("colour count", "goods"),
    "builds": _sort("card terms"),
    "restocks": _sort("count", "workers"),
    "ready_to_build": _sort("card die", "next_turn"),
    "ready_to_take": _sort("card die", "next_turn"),
    "other_could_wait": _sort("other card"),
    "starts_stack": _sort("card kind"),
    "other_idles": _sort("other"),
    "takes_for_effect": _sort("card effect"),
    "start_card": _sort(),
    "more_workers": _sort("other count", "workers"),
    "more_goods": _sort("other count", "goods"),
    "more_animals": _sort("other count", "animals"),
    "more_silver": _sort("other count", "silver"),
    "saves_silver": _sort("count", "silver"),
    "gains": _sort("terms"),
    "keeps_silver": _sort(topics="silver"),
    "drops": _sort("card"),
    "other_sells_few": _sort("other colour count"),
    "buys_later": _sort("other"),
    "keeps_die": _sort("other die", "next_turn"),
    "close_call": _sort("other"),
    # Only a hint has these: its sentence if the line has no merit, and its figures.
    "did_best": _sort(),
    "nothing_more": _sort(),
    "only_way": _sort(),
    "other_wins_less": _sort("other percent best_percent"),
    "other_ends_lower": _sort("other gap"),
    "other_is_as_good": _sort("other"),
}
_PLACES = {code: place for place, code in enumerate(REASONS)}
_MOST_REASONS = 3
_CLOSING = ("closes_before_aaron", "closes_before_rival", "closes_first", "closes_triple")
_SOURCES = ("all_seven", "sells", "adds_animal")
_SHORTFALLS = ("scores_more", "scores_more_before_buy")

Other = Literal["played", "next_best"] | int
"""What a line is called. A number is its rank in a list, from 1."""


@dataclass(frozen=True)
class Reason:
    """A key of `REASONS`, with its parameters."""

    code: str
    params: dict[str, Any] = field(default_factory=dict)

    @property
    def compares(self) -> bool:
        """Whether it speaks of another line, which must then be on show."""
        return "other" in self.params


def reasons_for(
    line: Outcome, rival_lines: Sequence[Outcome], other: Other = "next_best"
) -> tuple[Reason, ...]:
    """The weightiest differences from the first rival line. None is a merit of any of them."""
    ahead = Prospects(line)
    if ahead.is_doomed:
        return (_round_is_lost(line),)
    found = _differences(line, ahead, _reasons(merits_of(line, ahead)), rival_lines, other)
    return _distinct(found) or (Reason("close_call", {"other": other}),)


def reasons_of(line: Outcome, rival: Outcome | None, other: Other) -> tuple[Reason, ...]:
    """A line's weightiest merit, which stands alone, and then what sets it above a rival line."""
    ahead = Prospects(line)
    if ahead.is_doomed:
        return (_round_is_lost(line),)
    merits = _reasons(merits_of(line, ahead))
    further = _differences(line, ahead, merits, [rival], other) if rival else merits
    told = _distinct([*merits[:1], *further, *merits])
    return tuple(sorted(told, key=lambda reason: reason.compares))


def _round_is_lost(line: Outcome) -> Reason:
    return Reason("round_is_lost", {"round": line.start.round})


def _differences(
    line: Outcome, ahead: Prospects, merits: list[Reason], rivals: Sequence[Outcome], other: Other
) -> list[Reason]:
    theirs = (merit for each in rivals for merit in _reasons(merits_of(each, Prospects(each))))
    shared = list(map(_deed, theirs))
    found = [merit for merit in merits if _deed(merit) not in shared]
    faults = faults_of(rivals[0], line, ahead)
    found += _reasons((code, other, *values) for code, *values in faults)
    # Where the other line scores nothing, its shortfall only repeats these points.
    if line.turns_left and not rivals[0].points and any(map(_points_now, found)):
        found = [reason for reason in found if reason.code not in _SHORTFALLS]
    return _in_order(found)


def says_why(reasons: Iterable[Reason]) -> bool:
    """False if only the play-outs tell two lines apart."""
    return any(reason.code != "close_call" for reason in reasons)


def _points_now(reason: Reason) -> int:
    """Those of this turn that it names."""
    is_of_now = reason.code in (*_CLOSING, *_SOURCES) or "total" in REASONS[reason.code].topics
    return int(reason.params["points"]) if is_of_now else 0


def _reasons(found: Found) -> list[Reason]:
    return _in_order(
        Reason(code, dict(zip(REASONS[code].params, values, strict=True)))
        for code, *values in found
    )


def _in_order(reasons: Iterable[Reason]) -> list[Reason]:
    return sorted(reasons, key=lambda reason: _PLACES[reason.code])


def _deed(reason: Reason) -> object:
    """Equal for two lines that do the same thing."""
    if reason.code in _CLOSING:
        return "closes", reason.params["kind"]
    if reason.code in ("wins_game", "survives_round", "safe_after_buy"):
        return "catches_aaron"
    return reason


def _topics(reason: Reason) -> set[str]:
    params = reason.params
    things = [params[name] for name in ("card", "kind") if name in params]
    return {reason.code, *REASONS[reason.code].topics, *things, *params.get("terms", ())}


def _repeats(reason: Reason, earlier: Reason) -> bool:
    """A triple is news even where its points have been told."""
    is_part = "total" in REASONS[earlier.code].topics and reason.code not in _CLOSING
    is_all_of_it = is_part and _points_now(reason) == _points_now(earlier)
    return is_all_of_it or not _topics(reason).isdisjoint(_topics(earlier))


def _distinct(reasons: list[Reason]) -> tuple[Reason, ...]:
    kept: list[Reason] = []
    for reason in reasons:
        if not any(_repeats(reason, each) for each in kept):
            kept.append(reason)
    return tuple(kept[:_MOST_REASONS])
