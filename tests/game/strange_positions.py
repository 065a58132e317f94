"""Positions that the reader accepts, though no game would come to them."""

import random
from collections import defaultdict
from contextlib import suppress

from burgundy import Game, PositionError, View
from burgundy.game.names import kind_of

COUNTS = (0, 2, 40, 99_999)
DISPLAY_SIZES = {1: 7, 2: 7, 3: 10, 4: 13}
ALL_SEVENS = {1: (3, 1), 2: (3, 1), 3: (4, 2, 1), 4: (4, 3, 2, 1)}


def strange_games(count):
    """Huge estates in round A, a display all in one row, empty piles, and vast wealth."""
    for seed in range(count):
        with suppress(PositionError):
            yield Game.from_position("\n".join(_lines(seed % 4 + 1, random.Random(seed))), seed)


def _lines(players, chance):
    deck = list(View.from_position(f"players {players}").unseen)
    goods, animals = ["light1", "medium1", "dark1"] * 6, ["chicken", "cow", "pig", "sheep"] * 5
    for pile in (deck, goods, animals):
        chance.shuffle(pile)

    def some(pile, *sizes):
        return [pile.pop() for _ in range(min(len(pile), chance.choice(sizes)))]

    yield f"players {players}\nround {chance.choice('ABCDE')}\nturn {chance.randint(1, 6)}"
    yield f"display {chance.randint(1, 6)} {' '.join(some(deck, 0, DISPLAY_SIZES[players]))}"
    owners = [f"seat {seat}" for seat in range(players)] + ["aaron"] * (players == 1)
    triples_taken, all_sevens = set(), iter(ALL_SEVENS[players])
    for owner in owners:
        yield owner
        yield from _estate(some(deck, 0, 5, 20, 70), triples_taken, all_sevens)
        if owner != "aaron":
            yield from (f"{key} {chance.choice(COUNTS)}" for key in ("workers", "silver", "points"))
            yield f"projects {' '.join(some(deck, 0, 3))}"
            yield f"goods {' '.join(some(goods, 0, 4, 18))}\nsold {' '.join(some(goods, 0, 18))}"
            yield f"animals {' '.join(some(animals, 0, 4, 20))}"


def _estate(cards, triples_taken, all_sevens):
    kinds = defaultdict(list)
    for card in cards:
        kinds[kind_of(card)].append(card)
    stacks = [each[at : at + 3] for each in kinds.values() for at in range(0, len(each), 3)]
    yield f"estate {', '.join(map(' '.join, stacks))}"
    firsts = {kind for kind in kinds if len(kinds[kind]) >= 3} - triples_taken
    triples_taken |= firsts
    yield f"first-triples {' '.join(sorted(firsts))}"
    if len(kinds) == 7:
        yield f"all-seven {next(all_sevens)}"
