"""An edition as the counters of My box, and back."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field

from burgundy.engine.cards import DIE_SIDES
from burgundy.engine.state import MAX_BONUSES, MAX_CARDS
from burgundy.game.edition.edition import Edition
from burgundy.game.errors import EditionError
from burgundy.game.names import BONUS_TERMS
from burgundy.tables.errors import Invalid
from burgundy.web.presenter.board import summed_up

Option = Mapping[str, int]

# A mix of so many is one more option than that.
MOST_MIXED = MAX_BONUSES - 1

_DICE = range(1, DIE_SIDES + 1)
# In the order of the standard edition's options.
_SINGLES = ("points", "goods", "animals", "workers", "silver")
# The faults that the page can lead to, told without a file's keys.
_REFUSALS = {
    ("name", "edition_bad_name"): "box_name",
    ("name", "edition_bad_character"): "box_name_character",
    ("action_cards", "edition_bad_count"): "box_cards",
    ("round_bonuses", "edition_bad_count"): "box_bonuses",
}

_Cards = Annotated[int, Field(ge=0, le=MAX_CARDS)]


class RoundForm(BaseModel):
    """One round's bonuses. An amount of 0 is no option."""

    singles: dict[str, int]
    """The options that give one thing."""
    mix: int = Field(ge=0, le=MOST_MIXED)
    """So many workers and silver, shared in any way."""
    others: list[dict[str, int]]

    @classmethod
    def of(cls, options: Sequence[dict[str, int]]) -> "RoundForm":
        form = cls(singles=dict.fromkeys(_SINGLES, 0), mix=0, others=[])
        for option in summed_up(options):
            (thing, amount), *more = option.items()
            if thing == "mix":
                form.mix = amount
            elif more or form.singles[thing]:
                form.others.append(dict.fromkeys(BONUS_TERMS, 0) | option)
            else:
                form.singles[thing] = amount
        return form

    def options(self) -> list[Option]:
        """Without the empty ones, and each only once."""
        singles = [{thing: amount} for thing, amount in self.singles.items()]
        mixes = [{"workers": self.mix - silver, "silver": silver} for silver in range(self.mix + 1)]
        distinct = {
            frozenset(term for term in option.items() if term[1]): option
            for option in (*singles, *mixes, *self.others)
        }
        return [option for terms, option in distinct.items() if terms]


class BoxForm(BaseModel):
    """The tables of an edition. Two are in another shape, which suits plus and minus."""

    name: str
    triple_points: dict[str, int]
    dice: dict[str, Annotated[list[_Cards], Field(min_length=DIE_SIDES, max_length=DIE_SIDES)]]
    """For each face, how many cards show each die."""
    goods: dict[str, list[int]]
    animals: dict[str, int]
    rounds: dict[str, RoundForm]

    @classmethod
    def of(cls, edition: Edition) -> "BoxForm":
        tables = edition.to_dict()
        cards, bonuses = tables.pop("action_cards"), tables.pop("round_bonuses")
        return cls(
            **tables,
            dice={face: [dice.count(die) for die in _DICE] for face, dice in cards.items()},
            rounds={letter: RoundForm.of(options) for letter, options in bonuses.items()},
        )

    def edition(self) -> Edition:
        try:
            return Edition.from_dict(self._tables())
        except EditionError as error:
            table, _, part = error.params["key"].partition(".")
            if code := _REFUSALS.get((table, error.code)):
                raise Invalid(code, part=part, **error.params) from None
            raise

    def _tables(self) -> dict[str, Any]:
        return {
            "name": self.name.strip(),
            "triple_points": self.triple_points,
            "action_cards": {face: _each_die(counts) for face, counts in self.dice.items()},
            "goods": self.goods,
            "animals": self.animals,
            "round_bonuses": {letter: form.options() for letter, form in self.rounds.items()},
        }


def _each_die(counts: Sequence[int]) -> list[int]:
    return [die for die, count in zip(_DICE, counts, strict=True) for _ in range(count)]
