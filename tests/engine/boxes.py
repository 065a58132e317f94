"""Editions and options at the edges of what is legal, and random ones between."""

import random

from burgundy import Edition, HeadStart, Options
from burgundy.engine.cards import ANIMALS, COLOURS, FACES, KINDS
from burgundy.engine.state import MAX_AARON_PILE, MAX_BONUSES, MAX_CARDS, MAX_PLAYERS, MAX_STOCK
from burgundy.game.names import BONUS_TERMS, ROUNDS
from burgundy.game.option_types import MAX_HEAD_START

RICHEST_BONUSES = [dict.fromkeys(BONUS_TERMS, 99 - slot) for slot in range(MAX_BONUSES)]


def edition_of(cards, goods=MAX_STOCK, animals=MAX_STOCK, points=99, bonuses=RICHEST_BONUSES):
    return Edition.from_dict(
        {
            "name": "edge",
            "triple_points": dict.fromkeys(KINDS, points),
            "action_cards": {face: cards.get(face, []) for face in FACES},
            "goods": {colour: [] for colour in COLOURS} | {"light": [9] * goods},
            "animals": dict.fromkeys(ANIMALS, 0) | {"cow": animals},
            "round_bonuses": dict.fromkeys(ROUNDS, bonuses),
        }
    )


def extreme_editions():
    every_die = [1, 2, 3, 4, 5, 6]
    return {
        "one card": edition_of({"castle": [1]}, MAX_PLAYERS, MAX_PLAYERS, 0, [{"goods": 1}]),
        "too few cards": edition_of({face: [1, 2] for face in FACES}, MAX_PLAYERS, MAX_PLAYERS),
        "all alike": edition_of({"castle": [1] * MAX_CARDS}),
        "all cloisters": edition_of({"cloister": every_die * (MAX_CARDS // 6)}),
        "chains": edition_of({face: [1] * 80 for face in ("castle", "cityhall", "cloister")}),
        "largest": edition_of(dict.fromkeys(FACES, (every_die * 3)[:17])),
    }


def extreme_options(players):
    return Options(
        head_starts=(HeadStart(MAX_HEAD_START, MAX_HEAD_START, MAX_HEAD_START),) * players,
        aaron_piles=(MAX_AARON_PILE,) * len(ROUNDS),
        play_on=True,
    )


def random_box(players, seed):
    """A random legal edition and options, as keywords for `Game`."""
    chance = random.Random(seed)
    most = chance.choice([2, 5, 16])
    bonuses = [{term: amount} for term in BONUS_TERMS for amount in (1, 2, 5)]
    bonuses += [{"points": 1, "goods": 1, "animals": 2}, {"workers": 1, "silver": 4}]
    tables = {
        "name": f"random {seed}",
        "triple_points": {kind: chance.randint(0, 9) for kind in KINDS},
        "action_cards": {
            face: chance.choices(range(1, 7), k=chance.randint(1, most)) for face in FACES
        },
        "goods": {name: chance.choices(range(10), k=chance.randint(2, 6)) for name in COLOURS},
        "animals": {name: chance.randint(1, 5) for name in ANIMALS},
        "round_bonuses": {name: chance.sample(bonuses, chance.randint(1, 16)) for name in ROUNDS},
    }
    options = Options(
        head_starts=tuple(HeadStart(*chance.choices(range(9), k=3)) for _ in range(players)),
        aaron_piles=tuple(chance.choices(range(10), k=len(ROUNDS))),
        play_on=chance.random() < 0.5,
    )
    return {"edition": Edition.from_dict(tables), "options": options}
