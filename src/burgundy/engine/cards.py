"""Action cards, goods and animals, as numbers."""

from burgundy.engine.native.compiling import compiled

KINDS = ("castle", "mine", "cloister", "knowledge", "ship", "pasture", "building")
CASTLE, MINE, CLOISTER, KNOWLEDGE, SHIP, PASTURE, BUILDING = range(len(KINDS))
KIND_COUNT = len(KINDS)

FACES = (
    *KINDS[:BUILDING],
    "carpenter",
    "church",
    "market",
    "watchtower",
    "bank",
    "boardinghouse",
    "warehouse",
    "cityhall",
)
FACE_COUNT = len(FACES)
CARPENTER, CHURCH, MARKET, WATCHTOWER, BANK, BOARDINGHOUSE, WAREHOUSE, CITYHALL = range(
    BUILDING, FACE_COUNT
)

DIE_SIDES = 6
CARD_TYPES = FACE_COUNT * DIE_SIDES

COLOURS = ("light", "medium", "dark")
COLOUR_COUNT = len(COLOURS)
DICE_PER_COLOUR = DIE_SIDES // COLOUR_COUNT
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
    return card % DIE_SIDES + 1


@compiled
def kind_of(card: int) -> int:
    return min(face_of(card), BUILDING)


@compiled
def colour_of(good: int) -> int:
    return good // GOOD_VALUES


@compiled
def value_of(good: int) -> int:
    return good % GOOD_VALUES


@compiled
def turns_between(die: int, number: int) -> int:
    """How many workers turn a die to a number; 6 and 1 are neighbours."""
    gap = abs(die - number)
    return min(gap, DIE_SIDES - gap)
