"""Who could hold a bonus, so that the page asks only where the cards do not tell."""

from burgundy.engine.cards import KINDS
from burgundy.engine.state import TRIPLE
from burgundy.game.position.estates import FEWEST_KINDS_WITH_ALL_SEVEN
from burgundy.web.editor.layout import Holdings, Layout, OwnerKey


def contested_triples(layout: Layout) -> dict[str, list[OwnerKey]]:
    """Each kind of which several have a triple, with those owners."""
    owners = layout.at_the_table
    closers = {kind: [key for key in owners if _has_triple(owners[key], kind)] for kind in KINDS}
    return {kind: keys for kind, keys in closers.items() if keys[1:]}


def first_triples_of(layout: Layout, owner: OwnerKey) -> list[str]:
    """The contested ones that were given to an owner."""
    return [
        kind
        for kind, keys in contested_triples(layout).items()
        if owner in keys and layout.first_triples.get(kind) == owner
    ]


def may_hold_all_seven(holdings: Holdings) -> bool:
    return len({stack.kind for stack in holdings.estate}) >= FEWEST_KINDS_WITH_ALL_SEVEN


def _has_triple(holdings: Holdings, kind: str) -> bool:
    return any(stack.kind == kind and len(stack.cards) == TRIPLE for stack in holdings.estate)
