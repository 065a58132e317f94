"""What all built-in bots share, and the simplest of them."""

import hashlib
from dataclasses import dataclass

from burgundy.game.errors import BurgundyError
from burgundy.game.game import View
from burgundy.game.move import Move

_SEED_BYTES = 8


def seed_for(view: View, seed: int) -> int:
    """Random bits that depend on nothing but a seed and a view."""
    key = seed.to_bytes(_SEED_BYTES, "little")
    digest = hashlib.blake2b(bytes(view._state), digest_size=_SEED_BYTES, key=key)
    return int.from_bytes(digest.digest(), "little")


def moves_to_choose_from(view: View) -> list[Move]:
    """The view's legal moves, or an error that says why it has none."""
    if not isinstance(view, View):
        raise TypeError("a bot takes a view: pass game.view(game.to_move)")
    if moves := view.legal_moves():
        return moves
    raise BurgundyError("nothing_to_choose")


@dataclass(frozen=True)
class RandomBot:
    """Plays any legal move."""

    seed: int

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        return moves[seed_for(view, self.seed) % len(moves)]
