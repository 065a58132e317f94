"""The things that lie on the table, as plain JSON."""

from collections.abc import Sequence
from typing import Any

from burgundy.game.game import View
from burgundy.game.parts import Aaron, Player, Score, Stack

Json = dict[str, Any]

_MIXABLE = {"workers", "silver"}


def present_player(view: View, player: Player, name: str, fresh: Sequence[str]) -> Json:
    """A seat, with its hand if the view holds it."""
    return {
        **present_owner(view, player, name, fresh),
        "seat": player.seat,
        "workers": player.workers,
        "silver": player.silver,
        "goods": list(player.goods),
        "animals": list(player.animals),
        "projects": list(player.projects),
        "hand": None if player.hand is None else in_hand_order(player.hand),
        "hand_size": player.hand_size,
        "start_card": view.start_seat == player.seat,
    }


def present_owner(view: View, owner: Player | Aaron, name: str, fresh: Sequence[str]) -> Json:
    """What a player and Aaron both have."""
    return {
        "name": name,
        "score": _score(view, owner.score),
        "estate": _estate(owner.estate),
        "fresh": list(fresh),
    }


def in_hand_order(cards: Sequence[str]) -> list[str]:
    """By die, so that a card keeps its place while it is tried and put back."""
    return sorted(cards, key=lambda card: (card[-1], card))


def present_piles(view: View) -> list[Json]:
    """The two piles of goods, then the two of animals."""
    return [
        {"sort": sort, "number": number, "top": pile.top, "size": pile.size}
        for sort, piles in (("good", view.goods_piles), ("animal", view.animal_piles))
        for number, pile in enumerate(piles, 1)
    ]


def present_bonuses(view: View) -> Json:
    """This round's bonus, and those still to be won."""
    return {
        "round": summed_up(view.round_bonuses),
        "first": list(view.first_triples_left),
        "seven": list(view.all_sevens_left),
    }


def summed_up(options: Sequence[dict[str, int]]) -> list[dict[str, int]]:
    """Bonus options, with a whole run of ways to split workers and silver as one `mix`."""
    splits = [terms for terms in options if terms.keys() <= _MIXABLE]
    totals = {sum(terms.values()) for terms in splits}
    worker_counts = {terms.get("workers", 0) for terms in splits}
    if len(totals) != 1 or len(worker_counts) <= max(totals):
        return list(options)
    return [*(terms for terms in options if terms not in splits), {"mix": max(totals)}]


def _score(view: View, score: Score) -> dict[str, int]:
    by_source = score.to_dict()
    if view.start_seat is None:
        del by_source["start_card"]
    return by_source


def _estate(stacks: Sequence[Stack]) -> list[Json]:
    kinds: dict[str, Json] = {}
    for stack in stacks:
        of_kind = kinds.setdefault(stack.kind, {"kind": stack.kind, "open": [], "triples": []})
        if stack.closed:
            of_kind["triples"].append(list(stack.cards))
        else:
            of_kind["open"] = list(stack.cards)
    return list(kinds.values())
