"""The good that a line does, as it stands where the line ends. `reasons` lists the codes."""

from collections.abc import Iterator
from typing import Any

from burgundy.ai.coach.outcomes import Outcome, open_cards
from burgundy.engine.cards import CLOISTER, KIND_COUNT, KINDS
from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.state import TRIPLE
from burgundy.game.game import View
from burgundy.game.names import die_of, face_of, kind_of
from burgundy.game.parts import Player

_NEARLY_SEVEN = KIND_COUNT - 2
_WILD = KINDS[CLOISTER]

Found = Iterator[tuple[Any, ...]]
"""Codes, each with its parameters' values."""


def merits_of(line: Outcome) -> Found:
    yield from _against_aaron(line)
    yield from _scoring(line)
    for build, action in line.chained:
        yield "chains", build.card, str(action)
    if line.buys or line.happened("buy"):
        yield ("buys",)
    # Plans are worth nothing once there is no time for them.
    if line.turns_left or not line.ends:
        yield from _building(line)
        yield from _taking(line)
    if line.turns_left and line.ends:
        yield from _next_turn(line)


def _rivals(view: View) -> list[Player]:
    return [player for player in view.players if player.seat != view.seat]


def _kinds(player: Player) -> int:
    return len({stack.kind for stack in player.estate})


def _against_aaron(line: Outcome) -> Found:
    aaron = line.start.aaron
    if aaron is None or aaron.lead <= 0 or aaron.won_in_round or line.turns_in_round:
        return
    if line.is_sure and not line.is_behind_aaron:
        yield "survives_round", line.start.round
    elif line.is_sure and line.buys:
        yield ("last_chance",)


def _scoring(line: Outcome) -> Found:
    for bonus in line.happened("all_seven"):
        yield "all_seven", bonus.amount
    firsts = {event.stack: event.amount or 0 for event in line.happened("first_triple")}
    for triple in line.happened("triple"):
        kind = str(triple.stack)
        code = _closing_first(line.start, kind) if kind in firsts else "closes_triple"
        yield code, kind, (triple.amount or 0) + firsts.pop(kind, 0)
    sales = line.happened("sell")
    if line.is_sure and len(sales) == 1:
        points = line.me.score.goods - line.start.me.score.goods
        yield "sells", sales[0].colour, sales[0].amount, points
    if line.happened("start_card"):
        yield ("start_card",)


def _closing_first(view: View, kind: str) -> str:
    if view.aaron and any(view.aaron.piles) and open_cards(view.aaron, kind):
        return "closes_before_aaron"
    if any(open_cards(rival, kind) for rival in _rivals(view)):
        return "closes_before_rival"
    return "closes_first"


def _building(line: Outcome) -> Found:
    closed = {triple.stack for triple in line.happened("triple")}
    kinds = _kinds(line.me)
    is_near = _NEARLY_SEVEN <= kinds < KIND_COUNT and line.finish.all_sevens_left
    if is_near and kinds > _kinds(line.start.me):
        yield "nears_seven", kinds
    for build in line.happened("build"):
        kind = str(build.stack)
        if kind in closed:
            continue
        if open_cards(line.me, kind) == TRIPLE - 1:
            yield "makes_pair", kind
        else:
            yield "builds", build.card


def _taking(line: Outcome) -> Found:
    from_display = {event.card for event in line.happened("take")}
    for card in line.new_projects:
        kind, towards = kind_of(card), line.cards_towards(kind_of(card))
        if kind == _WILD:
            yield "takes_wild", card
        elif towards == TRIPLE:
            yield "takes_third", card, kind
        elif towards == TRIPLE - 1:
            yield "takes_second", card, kind
        else:
            yield "takes_for_effect", card, face_of(card)
        is_wanted = any(open_cards(rival, kind) == TRIPLE - 1 for rival in _rivals(line.start))
        if card in from_display and is_wanted and line.turns_in_round:
            yield "denies", card, kind


def _next_turn(line: Outcome) -> Found:
    if line.me.silver >= BUY_PRICE and line.is_sure and line.me.silver > line.start.me.silver:
        yield ("affords_buy",)
    die = line.held_die
    if die is None:
        return
    for card in line.me.projects:
        if die_of(card) == die:
            yield "ready_to_build", card, die
    for card in line.finish.display[die - 1]:
        if line.cards_towards(kind_of(card)) == TRIPLE - 1:
            yield "ready_to_take", card, die
