"""What every mode answers for itself. The defaults are an ordinary game's."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any, ClassVar, NotRequired, Self, TypedDict

from burgundy.game.errors import excerpt
from burgundy.game.setup import Setup
from burgundy.match.match import Match
from burgundy.tables.errors import Invalid
from burgundy.tables.notes import Notebook
from burgundy.words import Words

OWN_CARDS = "edition"
"""Among `implied`: the mode brings its own edition."""
_KEYS_KEPT = 1024

MODES: dict[str, type["Mode"]] = {}


class Button(TypedDict):
    """It leads to a page's `path`, or runs a table's `command`, such as `play:daily`."""

    label: str
    picture: str
    path: NotRequired[str]
    command: NotRequired[str]
    look: NotRequired[str]


class Caution(TypedDict):
    """A question before something that cannot be undone."""

    title: str
    text: str
    yes: str


class Tidings(TypedDict):
    """What a finished game has changed for its player."""

    text: str
    picture: str
    button: Button | None


@dataclass(frozen=True)
class Mode:
    """A value on a table. Its fields are text or numbers, and with its name they make its key."""

    name: ClassVar[str]
    """It is stored, so it never changes."""
    category: ClassVar[str | None] = None
    """Its row in History, if it has its own."""
    implied: ClassVar[tuple[str, ...]] = ()
    """Marks that go without saying."""
    panel: ClassVar[str | None] = None
    """A template that its table's page includes. Its folder names the words of its script."""
    picture: ClassVar[str | None] = None
    """In lists, in place of its company's."""
    has_moves: ClassVar[bool] = True
    is_listed: ClassVar[bool] = True
    is_played_here: ClassVar[bool] = True
    allows_hints: ClassVar[bool] = True
    is_own_game: ClassVar[bool] = True
    """Whether it is a whole game that its player made, and so can be a challenge."""
    earns_trophies: ClassVar[bool] = True
    """Whether a win at it can be the first at its difficulty."""
    shows_skill: ClassVar[bool] = True
    """Whether a review of its seat tells how one person plays."""
    begins_with_deal: ClassVar[bool] = True
    """Whether its table shows the deal and Aaron's first cards as they come."""
    gives_way: ClassVar[bool] = False
    """Whether its unfinished game stops waiting once its player has begun another."""
    travels: ClassVar[bool] = False
    """Whether its other people play copies of it elsewhere, on trust, and send links."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "name" in vars(cls):
            MODES[cls.name] = cls

    @property
    def key(self) -> str:
        return ":".join([self.name, *map(str, vars(self).values())])

    @classmethod
    def from_parts(cls, *parts: str) -> Self:
        """The reverse of `key`. Raises `ValueError` or `TypeError`."""
        return cls(*parts)

    @classmethod
    def chosen(cls, wish: str, notebook: Notebook, today: date) -> "Mode":
        """What a button asks for with the words after the mode's name."""
        return mode_of(f"{cls.name}:{wish}" if wish else cls.name)

    def fits(self, setup: Setup) -> bool:
        """Whether this could be its game. A file can claim anything."""
        return True

    def deal(self, notebook: Notebook, today: date) -> Match:
        """A new game for one player, or a refusal."""
        raise Invalid("no_such_mode", name=self.name)

    def onlookers(self, match: Match) -> list[int]:
        """Of a game that it has dealt: the seats of people who are shown, but never move."""
        return []

    def resumes(self, match: Match) -> bool:
        """Whether an unfinished game of it takes the place of a new one."""
        return not match.practice

    def is_done_by(self, round_name: str) -> bool:
        """Whether its game has served its purpose by this round, and so waits for nobody."""
        return False

    def check(self, match: Match) -> None:
        """Refuse the moves that led here, if it forbids one."""

    def note_move(self, match: Match, notebook: Notebook) -> None:
        """Once a move is stored."""

    def note_end(self, match: Match, notebook: Notebook) -> None:
        """Within the transaction that ends a game which counts, so it must not fail."""

    def title(self, words: Words) -> str | None:
        """None leaves it to the difficulty, or to the players' names."""
        return None

    def tags(self, words: Words) -> list[str]:
        title = self.title(words)
        return [title] if title else []

    def page(self, game_id: str) -> str:
        """Where a list leads."""
        return f"/tables/{game_id}"

    def who_plays(self, turn: int) -> str | None:
        """Where people share a seat: the one who plays that turn of each round."""
        return None

    def hint_warning(self, words: Words) -> Caution | None:
        """What to ask before a game's first hint."""
        return None

    def offers(self, match: Match, rematch: Button, words: Words) -> list[Button]:
        """What the final screen offers its player first."""
        return [rematch]

    def tidings(self, match: Match, notebook: Notebook, words: Words) -> list[Tidings]:
        return []


@lru_cache(_KEYS_KEPT)
def mode_of(key: str) -> Mode:
    name, *parts = key.split(":")
    try:
        return MODES[name].from_parts(*parts)
    except (KeyError, ValueError, TypeError):
        raise Invalid("no_such_mode", name=excerpt(key)) from None


def wished_for(wish: str, notebook: Notebook, today: date) -> Mode:
    """The mode that a button's `play` means now."""
    name, _, rest = wish.partition(":")
    if name not in MODES:
        raise Invalid("no_such_mode", name=excerpt(wish))
    return MODES[name].chosen(rest, notebook, today)


def hint_caution(topic: str, words: Words) -> Caution:
    title, text, yes = (
        words.say(f"table.hint.{topic}.{part}") for part in ("title", "text", "yes")
    )
    return Caution(title=title, text=text, yes=yes)


def link(label: str, picture: str, path: str) -> Button:
    return Button(label=label, picture=picture, path=path)


def command(label: str, picture: str, name: str) -> Button:
    return Button(label=label, picture=picture, command=name)


def share_button(words: Words) -> Button:
    return {**command(words.say("table.result.share"), "ui-share", "share"), "look": "gold"}
