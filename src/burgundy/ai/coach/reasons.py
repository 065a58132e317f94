"""Why a line is good: found by playing it, and reading what it did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from burgundy.engine.cards import KIND_COUNT
from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.state import TRIPLE, TURNS_PER_ROUND
from burgundy.game.event import Event
from burgundy.game.game import View
from burgundy.game.move import Move
from burgundy.game.names import die_of, face_of, kind_of
from burgundy.game.parts import Aaron, Player

# Every reason with its parameters, weightiest first.
REASONS = {
    "survives_round": ("round",),
    "all_seven": ("points",),
    "closes_before_aaron": ("kind", "points"),
    "closes_before_rival": ("kind", "points"),
    "closes_first": ("kind", "points"),
    "closes_triple": ("kind", "points"),
    "catches_aaron": (),
    "extra_action": (),
    "sells": ("colour", "count", "points"),
    "animal_set": ("points",),
    "takes_third": ("card", "kind"),
    "denies": ("card", "kind"),
    "makes_pair": ("kind",),
    "nears_seven": ("kind", "count"),
    "free_build": ("card",),
    "free_take": ("card",),
    "ready_to_build": ("card", "die"),
    "takes_second": ("card", "kind"),
    "takes_wild": ("card",),
    "buys": (),
    "start_card": (),
    "gains_points": ("points",),
    "starts_stack": ("kind",),
    "takes_project": ("card",),
    "gains_workers": ("count",),
    "affords_buy": (),
    "gains_silver": ("count",),
    "gains_good": (),
    "gains_animal": (),
    "uses_die": ("die",),
    "keeps_silver": (),
    "nothing_more": (),
}
_MOST_REASONS = 3
_NEARLY_SEVEN = KIND_COUNT - 2
_TAKING_BUILDINGS = ("carpenter", "church", "market")


@dataclass(frozen=True)
class Reason:
    """A key of `REASONS`, with its parameters."""

    code: str
    params: dict[str, Any] = field(default_factory=dict)


def _because(code: str, *values: object) -> Reason:
    return Reason(code, dict(zip(REASONS[code], values, strict=True)))


def reasons_for(view: View, moves: Sequence[Move]) -> tuple[Reason, ...]:
    """The weightiest things that a line does. None rests on a card that the view hides."""
    game = view.sample(0)
    found: list[Reason] = []
    before = view
    picks = 0
    for move in moves:
        if move.verb in ("end", "buy"):
            found += _stopping_reasons(before, moves)
            break
        game.play(move)
        after = game.view(view.seat)
        if move.pile is None:
            events = [event for event in game.events() if event.move_count == len(game.moves)]
            found += _move_reasons(before, after, move, events)
        else:
            found.append(_pick_reason(before, after, move, is_sure=picks == 0))
            picks += 1
        before = after
    # After a second pick the score rests on a guessed card.
    if picks <= 1:
        found += _aaron_reasons(view, before, moves)
    found += _next_turn_reasons(before, moves)
    ranked = sorted(found, key=lambda reason: list(REASONS).index(reason.code))
    distinct = [reason for place, reason in enumerate(ranked) if reason not in ranked[:place]]
    return tuple(distinct[:_MOST_REASONS]) or (_because("nothing_more"),)


def _open_cards(holder: Player | Aaron, kind: str) -> int:
    return sum(len(stack.cards) for stack in holder.estate if stack.kind == kind) % TRIPLE


def _kinds(player: Player) -> set[str]:
    return {stack.kind for stack in player.estate}


def _rivals(view: View) -> list[Player]:
    return [player for player in view.players if player.seat != view.seat]


def _move_reasons(before: View, after: View, move: Move, events: list[Event]) -> Iterator[Reason]:
    me, later = before.me, after.me
    if move.card and move.verb == "build":
        yield from _build_reasons(before, after, move.card, events)
    elif move.card and move.verb in ("take", "keep"):
        yield from _take_reasons(before, move.card, from_display=move.verb == "take")
    elif move.card and move.verb == "use":
        yield _because("uses_die", die_of(move.card))
    elif move.verb == "sell":
        sold = len(me.goods) - len(later.goods)
        yield _because("sells", move.colour, sold, later.score.goods - me.score.goods)
        if after.start_seat != before.start_seat:
            yield _because("start_card")
    if later.points > me.points:
        yield _because("gains_points", later.points - me.points)
    if later.workers > me.workers:
        yield _because("gains_workers", later.workers - me.workers)
    if later.silver > me.silver and move.verb != "sell":
        affords = me.silver < BUY_PRICE <= later.silver
        yield (
            _because("affords_buy")
            if affords
            else _because("gains_silver", later.silver - me.silver)
        )


def _build_reasons(before: View, after: View, card: str, events: list[Event]) -> Iterator[Reason]:
    happened = {event.kind: event for event in events}
    kind = str(happened["build"].stack)
    kinds = len(_kinds(after.me))
    if "triple" in happened:
        points = sum(each.amount or 0 for each in events if each.kind in ("triple", "first_triple"))
        yield _because(_closing_code(before, kind, "first_triple" in happened), kind, points)
    elif _open_cards(after.me, kind) == TRIPLE - 1:
        yield _because("makes_pair", kind)
    elif _NEARLY_SEVEN <= kinds < KIND_COUNT and kinds > len(_kinds(before.me)):
        yield _because("nears_seven", kind, kinds)
    else:
        yield _because("starts_stack", kind)
    if "all_seven" in happened:
        yield _because("all_seven", happened["all_seven"].amount)
    if face_of(card) == "castle":
        yield _because("extra_action")
    if before.decision and before.decision.kind == "cityhall":
        yield _because("free_build", card)


def _closing_code(view: View, kind: str, is_first: bool) -> str:
    if not is_first:
        return "closes_triple"
    if view.aaron and any(view.aaron.piles) and _open_cards(view.aaron, kind):
        return "closes_before_aaron"
    if any(_open_cards(rival, kind) for rival in _rivals(view)):
        return "closes_before_rival"
    return "closes_first"


def _take_reasons(view: View, card: str, *, from_display: bool) -> Iterator[Reason]:
    kind = kind_of(card)
    planned = sum(kind_of(project) == kind for project in view.me.projects)
    towards = (_open_cards(view.me, kind) + planned) % TRIPLE
    if kind == "cloister":
        yield _because("takes_wild", card)
    elif towards:
        yield _because("takes_third" if towards == TRIPLE - 1 else "takes_second", card, kind)
    else:
        yield _because("takes_project", card)
    if from_display and any(_open_cards(rival, kind) == TRIPLE - 1 for rival in _rivals(view)):
        yield _because("denies", card, kind)
    if view.decision and view.decision.kind in _TAKING_BUILDINGS:
        yield _because("free_take", card)


def _pick_reason(before: View, after: View, move: Move, *, is_sure: bool) -> Reason:
    points = after.me.score.animals - before.me.score.animals
    if is_sure and points:
        return _because("animal_set", points)
    return _because("gains_good" if move.verb == "good" else "gains_animal")


def _stopping_reasons(view: View, moves: Sequence[Move]) -> Iterator[Reason]:
    if moves[-1] == "buy":
        yield _because("buys")
    elif len(moves) == 1 and "buy" in view.legal_moves():
        yield _because("keeps_silver")


def _aaron_reasons(start: View, finish: View, moves: Sequence[Move]) -> Iterator[Reason]:
    if not (start.aaron and finish.aaron) or start.aaron.won_in_round:
        return
    if start.aaron.lead > 0 >= finish.aaron.lead:
        ends_round = start.turn == TURNS_PER_ROUND and moves[-1] == "end"
        yield _because("survives_round", start.round) if ends_round else _because("catches_aaron")


def _next_turn_reasons(finish: View, moves: Sequence[Move]) -> Iterator[Reason]:
    if moves[-1] != "end" or len(moves) == 1:
        return
    dice = {die_of(card) for card in finish.me.hand or ()}
    ready = [project for project in finish.me.projects if die_of(project) in dice]
    if ready:
        yield _because("ready_to_build", ready[-1], die_of(ready[-1]))
