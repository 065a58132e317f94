"""Which game this is."""

from ctypes import addressof
from dataclasses import dataclass, field

from burgundy.engine import entries
from burgundy.engine.state import State
from burgundy.game.box import Box, open_box
from burgundy.game.edition.edition import Edition
from burgundy.game.options import Options
from burgundy.game.seeds import checked_seed


@dataclass(frozen=True)
class Setup:
    """With its moves, this is a whole game. Its origin gives away every hidden card.

    Pass it on whole, and change it with `dataclasses.replace`, so that no part is dropped.
    """

    rules: int
    edition: Edition
    options: Options
    players: int
    origin: int | bytes = field(repr=False)
    """A seed, or the bytes of the `State` that a sampled game begins with."""

    @classmethod
    def new(
        cls,
        players: int,
        seed: int | None = None,
        edition: Edition | None = None,
        options: Options | None = None,
    ) -> "Setup":
        """A checked game by the newest rules. With no seed it gets a secret one."""
        return cls.of(open_box(players, edition, options), checked_seed(seed))

    @classmethod
    def of(cls, box: Box, origin: int | bytes) -> "Setup":
        return cls(box.rules, box.edition, box.options, box.players, origin)

    @property
    def seed(self) -> int | None:
        """None for a game that begins with a position."""
        return self.origin if isinstance(self.origin, int) else None

    @property
    def box(self) -> Box:
        """All but the origin, checked and packed."""
        return open_box(self.players, self.edition, self.options, self.rules)


def first_position(box: Box, origin: int | bytes, *, logging: bool = False) -> State:
    """The state before any move."""
    state = State.from_buffer_copy(box.unshuffled if isinstance(origin, int) else origin)
    state.logging = logging
    if isinstance(origin, int):
        state.generator = origin
        entries.start(addressof(state))
    return state
