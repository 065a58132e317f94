"""What a built card and a round bonus give."""

from burgundy.engine import cards
from burgundy.engine.decisions import ask
from burgundy.engine.events import EventKind, note
from burgundy.engine.native.compiling import compiled
from burgundy.engine.state import ANY_DIE, Decision, State

MINE_SILVER = 2
KNOWLEDGE_WORKERS = 2
WATCHTOWER_POINTS = 1
BANK_SILVER = 3


@compiled
def gain_workers(state: State, workers: int) -> None:
    state.players[state.to_move].workers += workers
    note(state, EventKind.WORKERS, 0, workers)


@compiled
def gain_silver(state: State, silver: int) -> None:
    state.players[state.to_move].silver += silver
    note(state, EventKind.SILVER, 0, silver)


@compiled
def gain_points(state: State, points: int) -> None:
    state.players[state.to_move].points += points
    note(state, EventKind.POINTS, 0, points)


@compiled
def start_effect(state: State, face: int) -> None:
    if face == cards.CASTLE:
        ask(state, Decision.ACTION, ANY_DIE)
    elif face == cards.MINE:
        gain_silver(state, MINE_SILVER)
    elif face == cards.CLOISTER:
        pass  # It has no effect, whatever it stands for.
    elif face == cards.KNOWLEDGE:
        gain_workers(state, KNOWLEDGE_WORKERS)
    elif face == cards.SHIP:
        ask(state, Decision.GOOD, 1)
    elif face == cards.PASTURE:
        ask(state, Decision.ANIMAL, 1)
    elif face == cards.CARPENTER:
        ask(state, Decision.CARPENTER, 0)
    elif face == cards.CHURCH:
        ask(state, Decision.CHURCH, 0)
    elif face == cards.MARKET:
        ask(state, Decision.MARKET, 0)
    elif face == cards.WATCHTOWER:
        gain_points(state, WATCHTOWER_POINTS)
    elif face == cards.BANK:
        gain_silver(state, BANK_SILVER)
    elif face == cards.BOARDINGHOUSE:
        ask(state, Decision.BOARDINGHOUSE, 0)
    elif face == cards.WAREHOUSE:
        ask(state, Decision.WAREHOUSE, 0)
    elif face == cards.CITYHALL:
        ask(state, Decision.CITYHALL, 0)


@compiled
def may_take(decision: int, kind: int) -> bool:
    """An action may take any kind of card, and a building's effect only some."""
    if decision == Decision.ACTION:
        return True
    if decision == Decision.CARPENTER:
        return kind in (cards.BUILDING, cards.KNOWLEDGE)
    if decision == Decision.CHURCH:
        return kind in (cards.CASTLE, cards.MINE, cards.CLOISTER)
    if decision == Decision.MARKET:
        return kind in (cards.SHIP, cards.PASTURE)
    return False


@compiled
def take_bonus(state: State, slot: int) -> None:
    bonus = state.round_bonuses[state.round].options[slot]
    player = state.players[state.to_move]
    player.points += bonus.points
    player.workers += bonus.workers
    player.silver += bonus.silver
    note(state, EventKind.BONUS, slot, 0)
    # The last one asked is answered first.
    if bonus.animals:
        ask(state, Decision.ANIMAL, bonus.animals)
    if bonus.goods:
        ask(state, Decision.GOOD, bonus.goods)
