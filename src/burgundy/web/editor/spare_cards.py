"""Makes up what nobody would tap in: a built card's die, a hand card's face, a pile's top."""

from collections import Counter
from collections.abc import Callable, Iterable

from burgundy.engine.cards import ANIMALS, COLOURS, FACES
from burgundy.game.edition.edition import Edition


def contents(edition: Edition) -> dict[str, Counter[str]]:
    """How many the box has of each of its `cards`, `goods` and `animals`."""
    return {
        "cards": _numbered(FACES, edition.action_cards),
        "goods": _numbered(COLOURS, edition.goods),
        "animals": +Counter(dict(zip(ANIMALS, edition.animals, strict=True))),
    }


def _numbered(names: Iterable[str], numbers: Iterable[Iterable[int]]) -> Counter[str]:
    pairs = zip(names, numbers, strict=True)
    return Counter(f"{name}{number}" for name, each in pairs for number in sorted(each))


class Spare:
    """The cards of one sort that the layout does not name. Discards give way to all others."""

    def __init__(self, box: Counter[str], named: Iterable[str], discard: Iterable[str] = ()):
        self._left = box - Counter(named)
        self._discard = Counter(discard)
        self._made_up: Counter[str] = Counter()

    def take(self, fits: Callable[[str], bool] = bool) -> str | None:
        """One that fits, if any is left. They are spread evenly, so that the deck stays fair."""
        fitting = [card for card, count in self._left.items() if count and fits(card)]
        if not fitting:
            return None
        card = max(fitting, key=self._plenty)
        self._left[card] -= 1
        self._made_up.update((card[:-1], card[-1]))
        return card

    def discards(self) -> list[str]:
        """Those that lie nowhere else."""
        return list((self._discard & self._left).elements())

    def _plenty(self, card: str) -> tuple[int, int]:
        likeness = self._made_up[card[:-1]] + self._made_up[card[-1]]
        return self._left[card] - self._discard[card], -likeness
