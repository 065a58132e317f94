"""Turning the engine's reason for refusing a move into an error."""

from ctypes import addressof

from burgundy.engine import entries
from burgundy.engine.actions import RESTOCKED_WORKERS
from burgundy.engine.legal import BUY_PRICE
from burgundy.engine.moves import BONUS_MOVES
from burgundy.engine.refusals import Refusal
from burgundy.engine.state import MAX_BONUSES, State
from burgundy.game.box import Box
from burgundy.game.errors import IllegalMove
from burgundy.game.move import Move, MoveTable, normal_notation
from burgundy.game.names import kind_of
from burgundy.game.reading import read_decision


def find_refusal(state: State, table: MoveTable, text: object) -> IllegalMove | None:
    """Why the seat to move may not play a move, if it may not. Raises `MalformedMove`."""
    notation = (
        text if isinstance(text, str) and text in table.by_notation else normal_notation(text)
    )
    # A bonus of another round has no slot; any bonus is refused alike unless one is due.
    move = table.by_notation.get(notation, table.by_action[BONUS_MOVES + MAX_BONUSES - 1])
    number, cost, wanted = entries.judge(addressof(state), move.action)
    refusal = Refusal(number)
    if refusal == Refusal.NONE:
        if move == notation:
            return None
        refusal = Refusal.NO_SUCH_BONUS

    player = state.players[state.to_move]
    decision = read_decision(state)
    params: dict[str, object] = {"move": str(notation), "decision": decision and decision.kind}
    for part in ("card", "row", "kind", "colour", "pile"):
        if getattr(move, part):
            params[part] = getattr(move, part)
    if refusal == Refusal.NEEDS_WORKERS:
        params.update(
            needed=cost, have=player.workers, die=decision and decision.die, number=wanted
        )
    elif refusal == Refusal.NEEDS_SILVER:
        params.update(needed=BUY_PRICE, have=player.silver)
    elif refusal == Refusal.ENOUGH_WORKERS:
        params.update(needed=RESTOCKED_WORKERS, have=player.workers)
    elif refusal == Refusal.CANNOT_PAY:
        params.update(workers=player.workers, silver=player.silver)
    elif refusal in (Refusal.WRONG_KIND, Refusal.HAS_OPEN_STACK) and move.card:
        params.update(kind=kind_of(move.card))
    elif refusal in (Refusal.NOT_NOW, Refusal.NO_SUCH_BONUS, Refusal.CANNOT_SKIP):
        legal = state.legal[: state.legal_count]
        params.update(legal=", ".join(table.by_action[action] for action in legal))
    if refusal == Refusal.NOT_NOW and state.played and not state.waiting_count:
        params.update(case="action_done")
    return IllegalMove(refusal.name.lower(), **params)


def play_checked(state: State, box: Box, text: str) -> Move:
    """Play a move however it is spelt, or raise `IllegalMove` and change nothing."""
    table = box.move_tables[state.round]
    exact = table.by_notation.get(text) if isinstance(text, str) else None
    if exact and entries.try_move(addressof(state), exact.action):
        return exact
    if refusal := find_refusal(state, table, text):
        raise refusal
    move = table.by_notation[normal_notation(text)]
    entries.try_move(addressof(state), move.action)
    return move
