"""A position as the page keeps it: perhaps unfinished, or impossible."""

from dataclasses import replace
from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import BaseModel, Field, StringConstraints, model_validator

from burgundy.engine.cards import KINDS
from burgundy.engine.state import MAX_CARDS, MAX_PLAYERS, TRIPLE
from burgundy.game.box import Box, open_box
from burgundy.game.edition.edition import Edition
from burgundy.game.game import View
from burgundy.game.names import ROUNDS
from burgundy.game.options import Options
from burgundy.game.parts import Aaron, Player
from burgundy.game.position.estates import FEWEST_KINDS_WITH_ALL_SEVEN

OwnerKey: TypeAlias = Literal["0", "1", "2", "3", "aaron"]
OWNER_KEYS: tuple[OwnerKey, ...] = get_args(OwnerKey)
Sort: TypeAlias = Literal["goods", "animals"]

# One word of a position's line, and so never the start of another.
Word = Annotated[str, StringConstraints(pattern=r"^([A-Ea-z0-9]{1,16}|\?)$")]
Words = Annotated[list[Word], Field(max_length=MAX_CARDS)]
Pending = Annotated[str, StringConstraints(pattern="^[a-z]{1,16}( [0-9]{1,2})?$")]
Seat = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Size = Annotated[int, Field(ge=0, le=MAX_CARDS)]
Sizes = Annotated[list[Size], Field(max_length=len(ROUNDS))]


class Stack(BaseModel):
    """Built cards. One that was tapped in is only its kind, since its die no longer counts."""

    kind: Word
    cards: Annotated[Words, Field(min_length=1)]


class Holdings(BaseModel):
    """What lies before a player. Aaron has only an estate and its bonuses."""

    estate: Annotated[list[Stack], Field(max_length=MAX_CARDS)] = []
    all_seven: int = 0
    projects: Words = []
    workers: int = 0
    silver: int = 0
    points: int = 0
    goods: Words = []
    sold: Words = []
    animals: Words = []

    @property
    def may_hold_all_seven(self) -> bool:
        return len({stack.kind for stack in self.estate}) >= FEWEST_KINDS_WITH_ALL_SEVEN

    def has_triple(self, kind: str) -> bool:
        return any(stack.kind == kind and len(stack.cards) == TRIPLE for stack in self.estate)


class Shown(BaseModel):
    """A card of the display."""

    row: int
    card: Word


class Piles(BaseModel):
    """The two piles of goods, or of animals. What is None is made up."""

    tops: tuple[Word | None, Word | None] = (None, None)
    sizes: tuple[Size, Size] | None = None


class Underway(BaseModel):
    """What an opened position knew of its very moment. No tap sets it, and a change drops it."""

    asked: Annotated[list[Pending], Field(max_length=MAX_CARDS)] = []
    over: bool = False
    hands: Sizes = []
    supplies: Sizes = []
    aarons_piles: Sizes = []
    aaron_won_in: Word | None = None


class Layout(BaseModel):
    """The defaults are an empty solo table. Seats beyond `players` are kept, and not read."""

    rules: int | None = None
    edition: dict[str, object] | None = None
    """None for the visitor's own."""
    options: dict[str, object] = {}
    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] = 1
    seat: Seat = 0
    round: Word = ROUNDS[0]
    turn: int = 1
    to_move: Seat = 0
    first_seat: Seat = 0
    start_card: Seat = 0
    sold_this_round: bool = False
    played: bool = False
    bought: bool = False
    hand: Words = []
    """A card that was tapped in is only its die."""
    offer: Words = []
    display: Annotated[list[Shown], Field(max_length=MAX_CARDS)] = []
    owners: Annotated[dict[OwnerKey, Holdings], Field(min_length=len(OWNER_KEYS))] = Field(
        default_factory=lambda: {key: Holdings() for key in OWNER_KEYS}
    )
    first_triples: dict[Word, OwnerKey] = {}
    piles: Annotated[dict[Sort, Piles], Field(min_length=2)] = {
        "goods": Piles(),
        "animals": Piles(),
    }
    discard: Words = []
    moment: Underway | None = None

    @model_validator(mode="after")
    def _has_its_seat(self) -> Self:
        if self.seat >= self.players:
            raise ValueError("the table has no such seat")
        return self

    @property
    def at_the_table(self) -> dict[OwnerKey, Holdings]:
        """The players in order, and then Aaron if he plays."""
        seats = OWNER_KEYS[: self.players]
        keys = (*seats, OWNER_KEYS[-1]) if self.players == 1 else seats
        return {key: self.owners[key] for key in keys}

    @property
    def contested_triples(self) -> dict[str, list[OwnerKey]]:
        """Each kind of which several have a triple. The cards do not tell who was first."""
        owners = self.at_the_table
        closers = {kind: [key for key in owners if owners[key].has_triple(kind)] for kind in KINDS}
        return {kind: keys for kind, keys in closers.items() if keys[1:]}

    def first_triples_of(self, owner: OwnerKey) -> list[str]:
        """The contested ones that were given to an owner."""
        return [
            kind
            for kind, keys in self.contested_triples.items()
            if owner in keys and self.first_triples.get(kind) == owner
        ]

    def box(self, own_edition: Edition) -> Box:
        edition = own_edition if self.edition is None else Edition.from_dict(self.edition)
        options = Options.from_dict(self.options)
        options = replace(options, head_starts=options.head_starts[: self.players])
        return open_box(self.players, edition, options, self.rules)


def owners_of(view: View) -> dict[OwnerKey, Player | Aaron]:
    """A view's players and Aaron, by their keys in a layout."""
    owners: dict[OwnerKey, Player | Aaron] = dict(zip(OWNER_KEYS, view.players, strict=False))
    if view.aaron:
        owners["aaron"] = view.aaron
    return owners
