"""An edition and options, packed for the engine."""

import secrets
from ctypes import addressof
from dataclasses import dataclass
from functools import lru_cache

from burgundy.engine import entries
from burgundy.engine.cards import DIE_SIDES, GOOD_VALUES
from burgundy.engine.state import ANIMAL_STOCK, GOODS_STOCK, MAX_PLAYERS, State
from burgundy.game.edition import Edition
from burgundy.game.errors import OptionError
from burgundy.game.move import MoveTable, move_table
from burgundy.game.options import Options, whole_number

SEED_BITS = 64
MAX_SEED = 2**SEED_BITS - 1
_BOXES_KEPT = 128


@dataclass(frozen=True, eq=False)
class Box:
    """All that is fixed before the shuffle. It holds no secret."""

    players: int
    edition: Edition
    options: Options
    unshuffled: bytes
    """The bytes of a `State` that waits for its generator and `set_up`."""
    move_tables: tuple[MoveTable, ...]
    """By round."""

    def deal(self, seed: int, *, logging: bool = False) -> State:
        """The first position of the game with this seed."""
        state = State.from_buffer_copy(self.unshuffled)
        state.generator = seed
        state.logging = logging
        entries.start(addressof(state))
        return state

    def __reduce__(self) -> tuple[object, ...]:
        return open_box, (self.players, self.edition, self.options)


def checked_seed(seed: int | None) -> int:
    """The seed if it is one, or a secret one for None."""
    return secrets.randbits(SEED_BITS) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def open_box(players: int, edition: Edition | None = None, options: Options | None = None) -> Box:
    """Check the set-up of a game, and pack it."""
    players = whole_number("players", players, 1, MAX_PLAYERS)
    if not isinstance(edition, Edition | None):
        raise TypeError("edition must be an Edition; Edition.load(path) reads one from a file")
    if not isinstance(options, Options | None):
        raise TypeError("options must be an Options; Options.from_dict(...) reads plain data")
    return _packed(players, edition or Edition.standard(), options or _PRINTED_RULES)


_PRINTED_RULES = Options()


@lru_cache(_BOXES_KEPT)
def _packed(players: int, edition: Edition, options: Options) -> Box:
    # An Edition can be built field by field, and compiled code must never see an unchecked one.
    edition = Edition.from_dict(edition.to_dict())
    if len(options.head_starts) > players:
        seat = len(options.head_starts) - 1
        sentence = f"there is a head start for seat {seat}, but the last seat is {players - 1}"
        raise OptionError("option_no_such_seat", sentence, seat=seat, players=players)
    state = State(player_count=players, play_on=options.play_on)
    _pack_edition(state, edition)
    for player, head_start in zip(state.players, options.head_starts, strict=False):
        player.workers = head_start.workers
        player.silver = head_start.silver
        player.points = head_start.points
    if players == 1:
        state.aaron_piles[:] = options.aaron_piles
    tables = tuple(move_table(bonuses) for bonuses in edition.round_bonuses)
    return Box(players, edition, options, bytes(state), tables)


def _pack_edition(state: State, edition: Edition) -> None:
    state.triple_points[:] = edition.triple_points
    for face, dice in enumerate(edition.action_cards):
        for die in dice:
            state.unseen[face * DIE_SIDES + die - 1] += 1
    for colour, values in enumerate(edition.goods):
        for value in values:
            state.stocks[GOODS_STOCK].unseen[colour * GOOD_VALUES + value] += 1
    state.stocks[ANIMAL_STOCK].unseen[: len(edition.animals)] = edition.animals
    for packed, bonuses in zip(state.round_bonuses, edition.round_bonuses, strict=True):
        packed.size = len(bonuses)
        for option, terms in zip(packed.options, bonuses, strict=False):
            for term, amount in terms:
                setattr(option, term, amount)
