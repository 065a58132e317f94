"""The good that a line does, whatever another would do. `reasons` lists the codes."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from burgundy.ai.coach.outcomes import Outcome, open_cards
from burgundy.ai.coach.prospects import WILD, Prospects
from burgundy.ai.coach.ways_to_score import Way
from burgundy.engine.cards import KIND_COUNT, KINDS
from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.state import TRIPLE
from burgundy.game.event import Event
from burgundy.game.game import View
from burgundy.game.names import die_of, face_of, kind_of
from burgundy.game.parts import Player

_NEARLY_SEVEN = KIND_COUNT - 2
# In turns: one to get a thing, and one to use it.
_TIME_TO_USE = 2
# By the kind of an event, the term for what it brings.
_GAINS = {"workers": "workers", "silver": "silver", "good": "goods", "animal": "animals"}
_ENDS_AN_EFFECT = ("build", "triple", "bonus", "sell", "play", "buy")

Found = Iterator[tuple[Any, ...]]
"""Codes, each with its parameters' values."""


def merits_of(line: Outcome, ahead: Prospects) -> Found:
    yield from _against_aaron(line, ahead)
    yield from _scoring(line)
    for build, action in line.chained:
        yield "chains", build.card, str(action)
    if not line.turns_left:
        yield from _last_turn(line, ahead)
    # Plans and savings are worth nothing once there is no time for them.
    if ahead.turns:
        yield from _building(line, ahead)
        yield from _taking(line, ahead)
        yield from _storing(line, ahead)
        yield from _next_turn(line, ahead)


def _rivals(view: View) -> list[Player]:
    return [player for player in view.players if player.seat != view.seat]


def _against_aaron(line: Outcome, ahead: Prospects) -> Found:
    start, aaron = line.start, line.start.aaron
    if not aaron or aaron.lead <= 0 or aaron.won_in_round:
        return
    if not ahead.behind and line.has_sure_points:
        yield "survives_round" if start.rounds_left else "wins_game", start.round, line.points
    elif line.is_sure:
        yield from _catching_up(line, ahead)


def _catching_up(line: Outcome, ahead: Prospects) -> Found:
    if line.buys and not line.turns_in_round:
        sure, lucky = ahead.after_buy
        if sure.points >= ahead.behind:
            yield "safe_after_buy", sure.points
        elif lucky.points >= ahead.behind:
            yield "last_chance", ahead.behind
    elif ahead.next_turn.points >= ahead.behind:
        yield "catches_next_turn", *_scored_next_turn(ahead)


def _scored_next_turn(ahead: Prospects) -> tuple[str, int, int]:
    action = ahead.next_turn.action
    assert action is not None
    return str(action), ahead.cost_next_turn(action), ahead.next_turn.points


def _last_turn(line: Outcome, ahead: Prospects) -> Found:
    if line.ends and line.has_sure_points and _leads_by_storage(line):
        yield ("breaks_tie",)
    most = ahead.most_from_start
    if most.is_best and not most.points:
        yield ("nothing_to_score",)
    elif most.is_best and line.ends and line.points == most.points:
        yield "scores_most", most.points
    sure, lucky = (way.points for way in ahead.after_buy)
    if sure:
        yield "scores_after_buy", sure
    if lucky > sure:
        yield "buy_may_score", lucky - sure


def _leads_by_storage(line: Outcome) -> bool:
    best = max(((rival.score.total, rival.storage) for rival in _rivals(line.finish)), default=None)
    return best is not None and line.me.score.total == best[0] and line.me.storage > best[1]


def _scoring(line: Outcome) -> Found:
    named = list(_sources_of_points(line))
    yield from named
    is_named = any(found[-1] == line.points for found in named)
    if line.points > 0 and not is_named and line.has_sure_points:
        yield "scores", line.points
    if line.happened("start_card"):
        yield ("start_card",)


def _sources_of_points(line: Outcome) -> Found:
    """Each ends with its points."""
    before, after = line.start.me.score, line.me.score
    for bonus in line.happened("all_seven"):
        yield "all_seven", bonus.amount
    firsts = {event.stack: event.amount or 0 for event in line.happened("first_triple")}
    for triple in line.happened("triple"):
        kind = str(triple.stack)
        code = _closing_first(line, kind) if kind in firsts else "closes_triple"
        yield code, kind, (triple.amount or 0) + firsts.pop(kind, 0)
    sales = line.happened("sell")
    if len(sales) == 1:
        yield "sells", sales[0].colour, sales[0].amount, after.goods - before.goods
    if line.has_sure_points and after.animals > before.animals:
        yield "adds_animal", after.animals - before.animals


def _closing_first(line: Outcome, kind: str) -> str:
    view = line.start
    if (aaron := view.aaron) and open_cards(aaron, kind):
        could_close = sum(aaron.piles) + open_cards(aaron, kind) >= TRIPLE
        return "closes_before_aaron" if could_close else "closes_first"
    if view.rounds_left and any(open_cards(rival, kind) for rival in _rivals(view)):
        return "closes_before_rival"
    return "closes_first"


def _building(line: Outcome, ahead: Prospects) -> Found:
    had, has = ({stack.kind for stack in each.estate} for each in (line.start.me, line.me))
    is_near = _NEARLY_SEVEN <= len(has) < KIND_COUNT and line.finish.all_sevens_left
    if is_near and has != had and ahead.can_start([kind for kind in KINDS if kind not in has]):
        yield "nears_seven", len(has)
    closed = {triple.stack for triple in line.happened("triple")}
    for build in line.happened("build"):
        kind = str(build.stack)
        if terms := _terms(_effect_of(line, build)):
            yield "builds", build.card, terms
        if kind not in closed and ahead.can_close(kind):
            is_pair = open_cards(line.me, kind) == TRIPLE - 1
            yield ("makes_pair", kind) if is_pair else ("starts_stack", build.card, kind)


def _effect_of(line: Outcome, build: Event) -> list[Event]:
    later = line.events[line.events.index(build) + 1 :]
    effect = takewhile(lambda event: event.kind not in _ENDS_AN_EFFECT, later)
    # A castle's action is no gain of the castle's own.
    return [] if kind_of(str(build.card)) == "castle" else list(effect)


def _terms(events: list[Event]) -> dict[str, int]:
    terms = Counter[str]()
    for event in events:
        if event.kind in _GAINS:
            terms[_GAINS[event.kind]] += 1 if event.pile else event.amount or 0
    return dict(terms)


def _taking(line: Outcome, ahead: Prospects) -> Found:
    from_display = {event.card for event in line.happened("take")}
    for card in line.new_projects:
        kind, towards = kind_of(card), line.cards_towards(kind_of(card))
        if kind == WILD:
            if any(ahead.can_close(each, card) for each in KINDS):
                yield "takes_wild", card
        elif towards in (TRIPLE - 1, TRIPLE) and ahead.can_close(kind, card):
            yield "takes_third" if towards == TRIPLE else "takes_second", card, kind
        elif ahead.can_build(card) and ahead.turns >= _TIME_TO_USE:
            yield "takes_for_effect", card, face_of(card)
        is_wanted = any(open_cards(rival, kind) == TRIPLE - 1 for rival in _rivals(line.start))
        if card in from_display and is_wanted and line.turns_in_round and line.start.rounds_left:
            yield "denies", card, kind


def _storing(line: Outcome, ahead: Prospects) -> Found:
    me, before = line.me, line.start.me
    if line.buys or line.happened("buy"):
        yield ("buys",)
    if "workers" in line.moves and line.ends and me.workers:
        yield "restocks", me.workers
    if line.ends and line.is_sure and me.silver >= BUY_PRICE:
        yield ("affords_buy",) if me.silver > before.silver else ("keeps_silver",)
    elif "silver" in line.moves and line.ends and 0 < BUY_PRICE - me.silver <= ahead.turns:
        yield "saves_silver", me.silver
    colours = Counter(map(face_of, me.goods))
    for pick in line.happened("good") if line.is_sure and ahead.turns >= _TIME_TO_USE else ():
        if colours[colour := face_of(str(pick.card))] > 1:
            yield "gathers_goods", colour, colours[colour]
    for drop in line.happened("drop"):
        yield "drops", drop.card
    if terms := _terms(list(line.events)):
        yield "gains", terms


def _next_turn(line: Outcome, ahead: Prospects) -> Found:
    die, sure = line.held_die, ahead.next_turn
    if die is None:
        return
    if line.is_sure and sure.action and _prepares(line, sure):
        yield "scores_next_turn", *_scored_next_turn(ahead)
    elif line.turns_left == 1 and line.is_sure:
        lucky = ahead.lucky_next_turn
        if lucky.points > sure.points and _prepares(line, lucky):
            yield "next_buy_may_score", lucky.points
    if ahead.turns < _TIME_TO_USE:
        return
    for card in line.me.projects:
        if die_of(card) == die:
            yield "ready_to_build", card, die
    for card in line.finish.display[die - 1]:
        kind = kind_of(card)
        if line.cards_towards(kind) == TRIPLE - 1 and ahead.can_close(kind, card):
            yield "ready_to_take", card, die


def _prepares(line: Outcome, way: Way) -> bool:
    """Whether a way to score next turn is what the line is for."""
    built = [move.card for move in way.moves if move.verb == "build"]
    # Earlier in a game, a loose point is seldom worth a plan.
    if line.turns_left > 1 and not built:
        return False
    return not line.new_projects or any(card in built for card in line.new_projects)
