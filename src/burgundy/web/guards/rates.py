"""How much one visitor, and one address, may do."""

import math
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_network

from starlette.requests import HTTPConnection

from burgundy.tables.errors import TooMany
from burgundy.tables.limits import Limits, Rate
from burgundy.tables.lru_cache import LruCache

_CALLERS_REMEMBERED = 10_000
_LONGEST_KEY = 64
_ONE_HOUSEHOLD = 64
_EVERYONE = "everyone"


class Allowance:
    """A token bucket for each caller."""

    def __init__(self, rate: Rate, code: str) -> None:
        self._rate = rate
        self._code = code
        self._buckets: LruCache[str, tuple[float, float]] = LruCache(_CALLERS_REMEMBERED)
        self._lock = threading.Lock()

    def spend(self, key: str | None) -> None:
        """Count one act, or raise `TooMany` with the seconds to wait."""
        if key is None:
            return
        rate = self._rate
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.get(key) or (rate.burst, now)
            left = min(rate.burst, left + (now - then) * rate.per_second)
            if left < 1:
                raise TooMany(self._code, seconds=math.ceil((1 - left) / rate.per_second))
            self._buckets.put(key, (left - 1, now))


class Rates:
    """One worker's counts. A visitor is checked first, so one cannot use up a club's share."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._visitor_tables = Allowance(limits.tables_per_visitor, "too_many_tables")
        self._address_tables = Allowance(limits.tables_per_address, "too_many_tables")
        self._visitor_moves = Allowance(limits.moves_per_visitor, "too_many_moves")
        self._address_moves = Allowance(limits.moves_per_address, "too_many_moves")
        self._sockets: Counter[str] = Counter()

    def count_table(self, connection: HTTPConnection) -> None:
        """Count a new table."""
        self._visitor_tables.spend(_browser(connection))
        self._address_tables.spend(_address(connection))

    def count_move(self, connection: HTTPConnection) -> None:
        """Count a move, or any other request that changes something."""
        self._visitor_moves.spend(_bearer(connection) or _browser(connection))
        self._address_moves.spend(_address(connection))

    @contextmanager
    def socket(self, connection: HTTPConnection) -> Iterator[None]:
        """Count a socket or a waiting request while it is open. For the event loop only."""
        visitor = _bearer(connection) or connection.state.cookie
        bounds = {
            f"visitor {visitor}": self._limits.sockets_per_visitor,
            f"address {_address(connection)}": self._limits.sockets_per_address,
            _EVERYONE: self._limits.sockets,
        }
        for key, limit in bounds.items():
            if self._sockets[key] >= limit:
                raise TooMany("too_many_sockets", limit=limit)
        self._sockets.update(bounds.keys())
        try:
            yield
        finally:
            for key in bounds:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]


def _browser(connection: HTTPConnection) -> str | None:
    return None if connection.state.newcomer else connection.state.cookie


def _bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token[:_LONGEST_KEY] if scheme.lower() == "bearer" else ""


def _address(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    if ":" not in host or "." in host:
        return host
    try:  # With IPv6, one line has more addresses than anyone could count.
        return str(ip_network((host, _ONE_HOUSEHOLD), strict=False))
    except ValueError:
        return host
