"""What the adapters share besides the encoding: seeds, and a view as text."""

from collections.abc import Iterable, Iterator

import numpy as np

from burgundy.game.game import View
from burgundy.game.parts import Decision, Player, Stack
from burgundy.game.seeds import MAX_SEED

RENDER_MODES = ["ansi", "human"]


def next_seed(generator: np.random.Generator) -> int:
    """The seed of a game that was reset without one."""
    return int(generator.integers(MAX_SEED, dtype=np.uint64, endpoint=True))


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {mode!r}")
    return mode


def render(view: View, mode: str | None) -> str | None:
    """`ansi` returns the text, and `human` prints it."""
    if mode == "human":
        print(describe(view), end="\n\n")
    return describe(view) if mode == "ansi" else None


def describe(view: View) -> str:
    """A view in the moves' notation, for debugging and as a key."""
    return "\n".join(_lines(view))


def _lines(view: View) -> Iterator[str]:
    flags = [flag for flag in ("played", "bought", "sold_this_round") if getattr(view, flag)]
    yield " ".join([f"round {view.round} turn {view.turn}", *flags])
    if view.decision:
        decisions = ", then ".join(map(_decision, (view.decision, *view.waiting)))
        yield f"seat {view.to_move} decides: {decisions}"
    else:
        yield f"over; winners: {_listed(view.winners)}"
    if view.offer:
        yield f"offer: {_listed(view.offer)}"
    yield "display: " + " | ".join(map(_listed, view.display))
    piles = (*view.goods_piles, *view.animal_piles)
    yield "piles: " + " ".join(f"{pile.top or '-'}/{pile.size}" for pile in piles)
    for player in view.players:
        yield from _player(player, player.seat == view.start_seat)
    if aaron := view.aaron:
        yield f"Aaron: score {aaron.score.total}, piles {_listed(aaron.piles)}"
        yield f"  estate: {_estate(aaron.estate)}"
    yield f"deck {view.deck_size}; discard: {_listed(view.discard)}"


def _player(player: Player, starts: bool) -> Iterator[str]:
    counts = f"score {player.score.total}, workers {player.workers}, silver {player.silver}"
    yield f"seat {player.seat}: {counts}{', start card' if starts else ''}"
    hand = ["?"] * player.hand_size if player.hand is None else player.hand
    yield f"  hand: {_listed(hand)}; projects: {_listed(player.projects)}"
    yield f"  estate: {_estate(player.estate)}"
    yield f"  storage: {_listed(player.goods + player.animals)}; sold: {_listed(player.sold_goods)}"


def _decision(decision: Decision) -> str:
    detail = decision.die or decision.picks
    return f"{decision.kind} {detail}" if detail else decision.kind


def _estate(stacks: Iterable[Stack]) -> str:
    return _listed("+".join(stack.cards) for stack in stacks)


def _listed(things: Iterable[object]) -> str:
    return " ".join(map(str, things)) or "-"
