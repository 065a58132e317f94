"""What Python calls. Each takes the address of a `State`, which the caller keeps alive."""

from typing import TypeVar

from burgundy.engine.actions import cost_of, number_wanted
from burgundy.engine.cloisters import add_to_aarons_estate
from burgundy.engine.hidden import deal_unseen, hide
from burgundy.engine.legal import is_legal
from burgundy.engine.native.compiling import entry
from burgundy.engine.native.listing import listed
from burgundy.engine.refusals import refusal_of
from burgundy.engine.rounds import ending_loses_to_aaron
from burgundy.engine.scoring import ScoreBySource, score_by_source, storage, wins
from burgundy.engine.set_up import set_up
from burgundy.engine.state import state_at
from burgundy.engine.turn import play

AnyMove = TypeVar("AnyMove")


@entry
def start(address: int) -> None:
    set_up(state_at(address))


@entry
def try_move(address: int, move: int) -> bool:
    """Play a move if it is legal, and change nothing if it is not."""
    state = state_at(address)
    if not is_legal(state, move):
        return False
    play(state, move)
    return True


def list_legal(address: int, moves_by_round: tuple[tuple[AnyMove, ...], ...]) -> list[AnyMove]:
    """The caller's own objects for the legal moves. `for_objects` compiles this and the next."""
    state = state_at(address)
    return listed(moves_by_round[state.round], state.legal, state.legal_count)


def play_and_list(
    address: int, moves_by_round: tuple[tuple[AnyMove, ...], ...], move: object
) -> list[AnyMove] | None:
    """Play one of those very objects, and list the next. None for anything else."""
    state = state_at(address)
    moves = moves_by_round[state.round]
    for position in range(state.legal_count):
        if moves[state.legal[position]] is move:
            try_move(address, state.legal[position])
            return listed(moves_by_round[state.round], state.legal, state.legal_count)
    return None


@entry
def judge(address: int, move: int) -> tuple[int, int, int]:
    """A move's refusal, its cost in workers, and the number that the die must show."""
    state = state_at(address)
    return refusal_of(state, move).value, cost_of(state, move), number_wanted(state, move)


@entry
def standing(address: int, seat: int) -> tuple[ScoreBySource, int, bool]:
    """A seat's score, its storage count, and whether it has won."""
    state = state_at(address)
    won = state.over and wins(state, seat)
    return score_by_source(state, seat), storage(state.players[seat]), won


@entry
def end_would_lose(address: int) -> bool:
    return ending_loses_to_aaron(state_at(address))


@entry
def aaron_builds(address: int, card: int) -> None:
    add_to_aarons_estate(state_at(address), card)


@entry
def hide_from(address: int, seat: int) -> None:
    hide(state_at(address), seat)


@entry
def deal_again(address: int) -> None:
    deal_unseen(state_at(address))
