"""How the engine's numbers are written."""

from burgundy.engine.cards import COLOURS, DIE_SIDES, FACES, GOOD_VALUES, KIND_OF_FACE, KINDS

CARDS = tuple(f"{face}{die}" for face in FACES for die in range(1, DIE_SIDES + 1))
GOODS = tuple(f"{colour}{value}" for colour in COLOURS for value in range(GOOD_VALUES))
ROUNDS = ("A", "B", "C", "D", "E")
BONUS_TERMS = ("points", "workers", "silver", "goods", "animals")

# What a bonus gives or a conversion takes, such as (("workers", 1), ("silver", 2)).
Terms = tuple[tuple[str, int], ...]


def face_of(card: str) -> str:
    """`ship` for `ship4`, and a good's colour likewise."""
    return card[:-1]


def die_of(card: str) -> int:
    """4 for `ship4`, and a good's value likewise."""
    return int(card[-1])


def kind_of(card: str) -> str:
    """`ship` for `ship4`, and `building` for `bank5`."""
    return KINDS[KIND_OF_FACE[face_of(card)]]
