"""From a layout to a position's lines. Each knows the part of the page that it comes from."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from burgundy.engine.cards import KINDS
from burgundy.game.edition.edition import Edition
from burgundy.game.names import kind_of
from burgundy.game.position.writer import NOTHING, UNKNOWN
from burgundy.web.editor.bonuses import first_triples_of, may_hold_all_seven
from burgundy.web.editor.faults import LayoutError
from burgundy.web.editor.layout import Holdings, Layout, OwnerKey, Piles, Underway
from burgundy.web.editor.spare_cards import Spare, contents


class PlacedLine(NamedTuple):
    place: str
    text: str


class LayoutLines:
    """The lines as the layout's seat knows them, or with `is_seated` false as a spectator does."""

    def __init__(self, layout: Layout, edition: Edition, *, is_seated: bool) -> None:
        self._layout = layout
        self._moment = layout.moment or Underway()
        self._is_seated = is_seated
        self._box = contents(edition)
        self._spare = Spare(self._box["cards"], self._named_cards(), layout.discard)
        self._hand = [self._hand_card(card) for card in layout.hand]
        self.lines = [*self._clock(), *self._turn(), *self._owners(), *self._middle()]

    def _named_cards(self) -> Iterator[str]:
        layout = self._layout
        yield from (*layout.hand, *layout.offer, *(shown.card for shown in layout.display))
        for holdings in layout.at_the_table.values():
            yield from holdings.projects
            yield from (card for stack in holdings.estate for card in stack.cards)

    def _clock(self) -> Iterator[PlacedLine]:
        layout = self._layout
        yield from _line("game", "view", layout.seat if self._is_seated else "spectator")
        yield from _line("game", "round", layout.round)
        yield from _line("game", "turn", layout.turn)
        yield from _line("game", "to-move", layout.to_move)
        yield from _line("game", "start-card", layout.start_card)
        yield from _line("game", "first-seat", layout.first_seat)
        yield from _flag("game", "sold-this-round", layout.sold_this_round)

    def _turn(self) -> Iterator[PlacedLine]:
        layout, moment = self._layout, self._moment
        yield from _flag("turn", "over", moment.over)
        yield from _flag("turn", "played", layout.played)
        yield from _flag("turn", "bought", layout.bought)
        yield from _listing("turn", "asked", ["offer"] if layout.offer else moment.asked, ", ")
        offer = layout.offer if self._is_seated else [UNKNOWN] * len(layout.offer)
        yield from _listing("turn", "offer", offer)

    def _owners(self) -> Iterator[PlacedLine]:
        for key, holdings in self._layout.at_the_table.items():
            if key == "aaron":
                yield PlacedLine("estate-aaron", "aaron")
                yield from _listing("game", "piles", self._moment.aarons_piles)
                yield from _line("game", "won-in", self._moment.aaron_won_in)
            else:
                yield PlacedLine(f"estate-{key}", f"seat {key}")
                yield from self._hand_lines(int(key))
                yield from _storage(key, holdings)
            yield from self._estate(key, holdings)

    def _hand_lines(self, seat: int) -> Iterator[PlacedLine]:
        supply = dict(enumerate(self._moment.supplies)).get(seat)
        size = dict(enumerate(self._moment.hands)).get(seat)
        yield from _line("hand", "supply", supply)
        if self._is_seated and seat == self._layout.seat:
            yield from _listing("hand", "hand", self._hand or [NOTHING])
        elif size is not None:
            yield from _listing("hand", "hand", [UNKNOWN] * size or [NOTHING])

    def _hand_card(self, card: str) -> str:
        if not card.isdigit():
            return card
        if made_up := self._spare.take(lambda spare: spare.endswith(card)):
            return made_up
        raise LayoutError("hand", "die_used_up", die=card)

    def _estate(self, key: OwnerKey, holdings: Holdings) -> Iterator[PlacedLine]:
        place = f"estate-{key}"
        stacks = [
            " ".join(self._built_card(place, card) for card in stack.cards)
            for stack in holdings.estate
        ]
        yield from _listing(place, "estate", stacks, ", ")
        yield from _listing(place, "first-triples", first_triples_of(self._layout, key))
        if holdings.all_seven and may_hold_all_seven(holdings):
            yield from _line(place, "all-seven", holdings.all_seven)

    def _built_card(self, place: str, card: str) -> str:
        if card not in KINDS:
            return card
        if made_up := self._spare.take(lambda spare: kind_of(spare) == card):
            return made_up
        count = sum(count for each, count in self._box["cards"].items() if kind_of(each) == card)
        raise LayoutError(place, "kind_used_up", kind=card, count=count)

    def _middle(self) -> Iterator[PlacedLine]:
        """It comes last, since only then is it known which cards are left to be discards."""
        layout = self._layout
        shown = [f"{each.row} {each.card}" for each in layout.display]
        yield from _listing("display", "display", shown, ", ")
        yield from _listing("discard", "discard", self._spare.discards())
        owners = layout.at_the_table.values()
        goods = [good for each in owners for good in (*each.goods, *each.sold)]
        animals = [animal for each in owners for animal in each.animals]
        yield from self._piles("goods", "goods-piles", layout.piles["goods"], goods)
        yield from self._piles("animals", "animal-piles", layout.piles["animals"], animals)

    def _piles(self, sort: str, key: str, piles: Piles, owned: list[str]) -> Iterator[PlacedLine]:
        spare = Spare(self._box[sort], [*owned, *filter(None, piles.tops)])
        stated = []
        for top, size in zip(piles.tops, piles.sizes or (None, None), strict=True):
            name = top or (None if size == 0 else spare.take())
            stated.append(f"{name} {size or ''}" if name else NOTHING)
        yield from _listing(f"piles-{sort}", key, stated, ", ")


def _storage(key: OwnerKey, holdings: Holdings) -> Iterator[PlacedLine]:
    yield from _listing(f"projects-{key}", "projects", holdings.projects)
    yield from _line(f"storage-{key}", "workers", holdings.workers)
    yield from _line(f"storage-{key}", "silver", holdings.silver)
    yield from _line(f"storage-{key}", "points", holdings.points)
    yield from _listing(f"storage-{key}", "animals", holdings.animals)
    yield from _listing(f"goods-{key}", "goods", holdings.goods)
    yield from _listing(f"goods-{key}", "sold", holdings.sold)


def _line(place: str, key: str, value: object) -> list[PlacedLine]:
    return [] if value is None else [PlacedLine(place, f"{key}: {value}")]


def _flag(place: str, key: str, is_set: bool) -> list[PlacedLine]:
    return _line(place, key, "yes" if is_set else None)


def _listing(place: str, key: str, items: Iterable[object], between: str = " ") -> list[PlacedLine]:
    return _line(place, key, between.join(map(str, items)) or None)
