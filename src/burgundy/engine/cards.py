"""Action cards, goods and animals, as numbers."""

import numpy as np

from burgundy.engine.native.compiling import compiled

KINDS = ("castle", "mine", "cloister", "knowledge", "ship", "pasture", "building")
CASTLE, MINE, CLOISTER, KNOWLEDGE, SHIP, PASTURE, BUILDING = range(len(KINDS))
KIND_COUNT = len(KINDS)

# In canonical order. A face that is a kind by itself has that kind's number.
KIND_OF_FACE = {
    "castle": CASTLE,
    "mine": MINE,
    "cloister": CLOISTER,
    "knowledge": KNOWLEDGE,
    "ship": SHIP,
    "pasture": PASTURE,
    "carpenter": BUILDING,
    "church": BUILDING,
    "market": BUILDING,
    "watchtower": BUILDING,
    "bank": BUILDING,
    "boardinghouse": BUILDING,
    "warehouse": BUILDING,
    "cityhall": BUILDING,
}
FACES = tuple(KIND_OF_FACE)
FACE_COUNT = len(FACES)
CARPENTER = FACES.index("carpenter")
CHURCH = FACES.index("church")
MARKET = FACES.index("market")
WATCHTOWER = FACES.index("watchtower")
BANK = FACES.index("bank")
BOARDINGHOUSE = FACES.index("boardinghouse")
WAREHOUSE = FACES.index("warehouse")
CITYHALL = FACES.index("cityhall")

# Action cards are numbered by face, then by die.
DIE_SIDES = 6
CARD_TYPES = FACE_COUNT * DIE_SIDES
KIND_OF_CARD = np.repeat(list(KIND_OF_FACE.values()), DIE_SIDES)
DIE_OF_CARD = np.tile(np.arange(1, DIE_SIDES + 1), FACE_COUNT)

DICE_THAT_SELL = {"light": (1, 2), "medium": (3, 4), "dark": (5, 6)}
COLOURS = tuple(DICE_THAT_SELL)
COLOUR_COUNT = len(COLOURS)
DICE_OF_COLOUR = np.array(list(DICE_THAT_SELL.values()))
DICE_PER_COLOUR = len(DICE_OF_COLOUR[0])
# Goods are numbered by colour, then by value.
GOOD_VALUES = 10
GOOD_TYPES = COLOUR_COUNT * GOOD_VALUES

ANIMALS = ("chicken", "cow", "pig", "sheep")
ANIMAL_TYPES = len(ANIMALS)

# Stands for any card that a view's seat may not know.
HIDDEN = -1


@compiled
def face_of(card: int) -> int:
    return card // DIE_SIDES


@compiled
def die_of(card: int) -> int:
    return int(DIE_OF_CARD[card])


@compiled
def kind_of(card: int) -> int:
    return int(KIND_OF_CARD[card])


@compiled
def colour_of(good: int) -> int:
    return good // GOOD_VALUES


@compiled
def value_of(good: int) -> int:
    return good % GOOD_VALUES


def turns_between(die: int, number: int) -> int:
    """How many workers turn a die to a number; 6 and 1 are neighbours."""
    gap = abs(die - number)
    return min(gap, DIE_SIDES - gap)
