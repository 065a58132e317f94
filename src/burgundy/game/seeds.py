"""Seeds: checked, typed, secret, or made from another."""

import hashlib
import re
import secrets

from burgundy.game.errors import BurgundyError, excerpt
from burgundy.game.option_types import whole_number
from burgundy.game.plain_text import fold

SEED_BITS = 64
MAX_SEED = 2**SEED_BITS - 1
# For sampling a view where no unseen card will be looked at.
ANY_DEAL = 0


def checked_seed(seed: int | None) -> int:
    """The seed if it is one, or a secret one for None."""
    return secrets.randbits(SEED_BITS) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


def parse_seed(text: str) -> int:
    """The seed that someone typed, or a `BurgundyError`."""
    digits = fold(text)
    if re.fullmatch(r"[0-9]{1,40}", digits) and int(digits) <= MAX_SEED:
        return int(digits)
    raise BurgundyError("seed_malformed", text=excerpt(text), limit=str(MAX_SEED))


def bot_seed(deal_seed: int, seat: int) -> int:
    """The seed of whoever takes a seat. It is a hash, because the deal's seed is a secret."""
    digest = hashlib.blake2b(f"{deal_seed} {seat}".encode(), digest_size=SEED_BITS // 8)
    return int.from_bytes(digest.digest())
