"""A game's variants. The defaults are the printed rules."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from numbers import Integral
from typing import Any

from burgundy.engine.state import MAX_AARON_PILE, MAX_PLAYERS, ROUND_COUNT
from burgundy.game.errors import OptionError, excerpt

MAX_HEAD_START = 99
PRINTED_AARON_PILES = (3, 4, 5, 6, 7)


def whole_number(key: str, value: object, low: int, high: int) -> int:
    """The value as an `int`, or an `OptionError` that states the bounds."""
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    shown = f'"{excerpt(value)}"' if isinstance(value, str) else excerpt(value)
    raise OptionError("option_bad_number", key=key, low=low, high=high, value=shown)


def _malformed(key: str, example: str) -> OptionError:
    return OptionError("option_malformed", key=key, example=example)


def _check_keys(key: str, data: object, declared: type[Any]) -> None:
    names = [field.name for field in fields(declared)]
    if not isinstance(data, Mapping) or not set(data) <= set(names):
        raise _malformed(key, "{" + ", ".join(f'"{name}": ...' for name in names) + "}")


@dataclass(frozen=True)
class HeadStart:
    """What a seat gets on top of the usual set-up: 0 to 99 of each."""

    workers: int = 0
    silver: int = 0
    points: int = 0

    def __post_init__(self) -> None:
        for name, amount in asdict(self).items():
            object.__setattr__(self, name, whole_number(name, amount, 0, MAX_HEAD_START))

    def __bool__(self) -> bool:
        return bool(self.workers or self.silver or self.points)


@dataclass(frozen=True)
class Options:
    """Head starts by seat, the sizes of Aaron's five piles, and playing on when behind him.

    With `play_on`, a solo game goes on to round E after Aaron has been ahead. It is still lost.
    """

    head_starts: tuple[HeadStart, ...] = ()
    aaron_piles: tuple[int, ...] = PRINTED_AARON_PILES
    play_on: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "head_starts", _checked_head_starts(self.head_starts))
        object.__setattr__(self, "aaron_piles", _checked_piles(self.aaron_piles))
        if not isinstance(self.play_on, bool):
            raise _malformed("play_on", "true")

    def head_start(self, seat: int) -> HeadStart:
        """A seat's head start, which may be nothing."""
        return self.head_starts[seat] if seat < len(self.head_starts) else HeadStart()

    def to_dict(self) -> dict[str, Any]:
        """The options as plain JSON."""
        return {
            "head_starts": [asdict(head_start) for head_start in self.head_starts],
            "aaron_piles": list(self.aaron_piles),
            "play_on": self.play_on,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Options":
        """The reverse of `to_dict`. Keys that are left out get their defaults."""
        _check_keys("options", data, cls)
        head_starts = data.get("head_starts", ())
        if not isinstance(head_starts, list | tuple):
            raise _malformed("head_starts", '[{"workers": 2}, {}]')
        for head_start in head_starts:
            _check_keys("head_starts", head_start, HeadStart)
        return cls(**{**data, "head_starts": tuple(HeadStart(**each) for each in head_starts)})


def _checked_head_starts(head_starts: object) -> tuple[HeadStart, ...]:
    if (
        not isinstance(head_starts, list | tuple)
        or len(head_starts) > MAX_PLAYERS
        or not all(isinstance(each, HeadStart) for each in head_starts)
    ):
        raise _malformed("head_starts", "[HeadStart(workers=2), HeadStart()]")
    kept = list(head_starts)
    # Equal options must compare equal, however many empty head starts were written.
    while kept and not kept[-1]:
        kept.pop()
    return tuple(kept)


def _checked_piles(sizes: object) -> tuple[int, ...]:
    if not isinstance(sizes, list | tuple) or len(sizes) != ROUND_COUNT:
        raise _malformed("aaron_piles", str(list(PRINTED_AARON_PILES)))
    return tuple(whole_number("aaron_piles", size, 0, MAX_AARON_PILE) for size in sizes)
