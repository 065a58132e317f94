"""The things that lie on the table."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias, TypedDict

from burgundy.game import parts
from burgundy.game.game import View
from burgundy.game.names import ROUNDS

Terms: TypeAlias = dict[str, int]
"""Such as `{"workers": 1, "silver": 2}`."""

_MIXABLE = {"workers", "silver"}
_ROUNDS_KEPT = 64


class Stacks(TypedDict):
    """An estate's cards of one kind."""

    kind: str
    open: Sequence[str]
    triples: list[Sequence[str]]


class Domain(TypedDict):
    """What a player and Aaron both have."""

    name: str
    score: dict[str, int]
    """By source, and the `total`."""
    estate: list[Stacks]
    """Only the kinds that it has."""
    fresh: Sequence[str]
    """Cards that came since the viewer's last turn."""


class Player(Domain):
    seat: int
    workers: int
    silver: int
    goods: Sequence[str]
    animals: Sequence[str]
    projects: Sequence[str]
    hand: list[str] | None
    hand_size: int
    start_card: bool


class Pile(TypedDict):
    sort: str
    number: int
    top: str | None
    size: int


class Bonuses(TypedDict):
    """This round's bonus, and those still to be won."""

    round: Sequence[Terms]
    first: Sequence[str]
    seven: Sequence[int]


def present_player(
    view: View, player: parts.Player, name: str, fresh: Sequence[str], hand: Sequence[str] | None
) -> Player:
    return {
        **present_domain(view, player, name, fresh),
        "seat": player.seat,
        "workers": player.workers,
        "silver": player.silver,
        "goods": player.goods,
        "animals": player.animals,
        "projects": player.projects,
        "hand": None if hand is None else _in_hand_order(hand),
        "hand_size": player.hand_size,
        "start_card": view.start_seat == player.seat,
    }


def present_domain(
    view: View, owner: parts.Player | parts.Aaron, name: str, fresh: Sequence[str]
) -> Domain:
    return {
        "name": name,
        "score": _score(view, owner.score),
        "estate": _estate(owner.estate),
        "fresh": fresh,
    }


def _in_hand_order(cards: Sequence[str]) -> list[str]:
    """By die, so that a card keeps its place while it is tried and put back."""
    return sorted(cards, key=lambda card: (card[-1], card))


def present_piles(view: View) -> list[Pile]:
    """The two piles of goods, then the two of animals."""
    return [
        {"sort": sort, "number": number, "top": pile.top, "size": pile.size}
        for sort, piles in (("good", view.goods_piles), ("animal", view.animal_piles))
        for number, pile in enumerate(piles, 1)
    ]


def present_bonuses(view: View) -> Bonuses:
    return {
        "round": _round_bonuses(view.edition.round_bonuses[ROUNDS.index(view.round)]),
        "first": view.first_triples_left,
        "seven": view.all_sevens_left,
    }


@lru_cache(_ROUNDS_KEPT)
def _round_bonuses(options: tuple[tuple[tuple[str, int], ...], ...]) -> list[Terms]:
    return summed_up([dict(terms) for terms in options])


def summed_up(options: Sequence[Terms]) -> list[Terms]:
    """Bonus options, with a whole run of ways to split workers and silver as one `mix`."""
    splits = [terms for terms in options if terms.keys() <= _MIXABLE]
    totals = {sum(terms.values()) for terms in splits}
    worker_counts = {terms.get("workers", 0) for terms in splits}
    if len(totals) != 1 or len(worker_counts) <= max(totals):
        return list(options)
    return [*(terms for terms in options if terms not in splits), {"mix": max(totals)}]


def _score(view: View, score: parts.Score) -> dict[str, int]:
    by_source = score.to_dict()
    if view.start_seat is None:
        del by_source["start_card"]
    return by_source


def _estate(stacks: Sequence[parts.Stack]) -> list[Stacks]:
    kinds: dict[str, Stacks] = {}
    for stack in stacks:
        of_kind = kinds.setdefault(stack.kind, {"kind": stack.kind, "open": [], "triples": []})
        if stack.closed:
            of_kind["triples"].append(stack.cards)
        else:
            of_kind["open"] = stack.cards
    return list(kinds.values())
