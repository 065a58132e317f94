"""Why a move is not legal. `legal` alone decides that it is not; this finds the cause."""

from enum import IntEnum

from burgundy.engine.actions import display_position
from burgundy.engine.cards import kind_of
from burgundy.engine.cloisters import fits_on
from burgundy.engine.decisions import current_decision
from burgundy.engine.effects import may_take
from burgundy.engine.estate import open_cards
from burgundy.engine.legal import answers, is_legal
from burgundy.engine.moves import CARD_OF, ITEM_OF, NOTHING, VERB_OF, Verb
from burgundy.engine.native.compiling import compiled
from burgundy.engine.piles import can_draw, position_of
from burgundy.engine.state import Decision, Few, Player, State


class Refusal(IntEnum):
    NONE = 0
    GAME_OVER = 1
    NOT_NOW = 2  # another decision waits
    NO_DIE = 3  # an action, with no card played for it
    NOT_IN_HAND = 4
    ALREADY_PLAYED = 5
    MUST_PLAY = 6
    ALREADY_BOUGHT = 7
    NEEDS_SILVER = 8
    NO_CARDS_LEFT = 9
    NOT_OFFERED = 10
    NOT_IN_ROW = 11
    WRONG_KIND = 12
    NOT_A_PROJECT = 13
    NO_OPEN_STACK = 14
    HAS_OPEN_STACK = 15
    NO_GOODS = 16
    NEEDS_WORKERS = 17
    ENOUGH_WORKERS = 18
    CANNOT_PAY = 19
    NEWEST_PROJECT = 20
    EMPTY_PILE = 21
    NO_SUCH_BONUS = 22
    CANNOT_SKIP = 23


@compiled
def refusal_of(state: State, move: int) -> Refusal:
    if state.over:
        return Refusal.GAME_OVER
    if is_legal(state, move):
        return Refusal.NONE
    verb = VERB_OF[move]
    decision = current_decision(state)
    if verb == Verb.SKIP and decision != Decision.TURN:
        return Refusal.CANNOT_SKIP
    if not answers(verb, decision):
        needs_die = decision == Decision.TURN and answers(verb, Decision.ACTION)
        return Refusal.NO_DIE if needs_die and not state.played else Refusal.NOT_NOW
    player = state.players[state.to_move]
    if decision == Decision.TURN:
        return _turn_refusal(state, verb)
    return _decision_refusal(state, player, verb, int(CARD_OF[move]), int(ITEM_OF[move]))


@compiled
def _holds(few: Few, card: int) -> bool:
    return position_of(few, card) < few.size


@compiled
def _turn_refusal(state: State, verb: int) -> Refusal:
    if verb == Verb.PLAY:
        return Refusal.ALREADY_PLAYED if state.played else Refusal.NOT_IN_HAND
    if verb == Verb.END:
        return Refusal.MUST_PLAY
    if state.bought:
        return Refusal.ALREADY_BOUGHT
    return Refusal.NEEDS_SILVER if can_draw(state) else Refusal.NO_CARDS_LEFT


@compiled
def _decision_refusal(state: State, player: Player, verb: int, card: int, item: int) -> Refusal:
    if verb == Verb.TAKE:
        if display_position(state, item, card) == state.display_size:
            return Refusal.NOT_IN_ROW
        right_kind = may_take(current_decision(state), kind_of(card))
        return Refusal.NEEDS_WORKERS if right_kind else Refusal.WRONG_KIND
    if verb == Verb.BUILD:
        return _build_refusal(player, card, item)
    if verb == Verb.SELL:
        return Refusal.NEEDS_WORKERS if player.goods[item] else Refusal.NO_GOODS
    if verb == Verb.WORKERS:
        return Refusal.ENOUGH_WORKERS
    if verb == Verb.CONVERT:
        return Refusal.CANNOT_PAY
    if verb == Verb.DROP:
        return Refusal.NEWEST_PROJECT if _holds(player.projects, card) else Refusal.NOT_A_PROJECT
    if verb == Verb.BONUS:
        return Refusal.NO_SUCH_BONUS
    if verb in (Verb.KEEP, Verb.USE):
        return Refusal.NOT_OFFERED
    if verb in (Verb.GOOD, Verb.ANIMAL):
        return Refusal.EMPTY_PILE
    return Refusal.NOT_NOW


@compiled
def _build_refusal(player: Player, card: int, on_kind: int) -> Refusal:
    if not _holds(player.projects, card):
        return Refusal.NOT_A_PROJECT
    if on_kind == NOTHING or fits_on(player, card, on_kind):
        return Refusal.NEEDS_WORKERS
    return Refusal.HAS_OPEN_STACK if open_cards(player, on_kind) else Refusal.NO_OPEN_STACK
