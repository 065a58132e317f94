"""One stage: the game that it deals, and the stars that such a game earns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from burgundy.game.edition.edition import Edition
from burgundy.game.options import HeadStart, Options
from burgundy.game.setup import Setup
from burgundy.match.journey.goals import Course, Goal

# Stages were measured with these cards, so they keep them when a newer edition ships.
BASE_EDITION = "standard-1"
WIN_STAR = 0


@dataclass(frozen=True)
class Stage:
    """A solo variant with one idea. Its stars are numbered: the win, and then each goal."""

    id: str
    """Stored with games and stars, so it never changes."""
    picture: str
    habit: str
    """Its part of the strategy guide."""
    aaron_piles: tuple[int, ...]
    goals: tuple[Goal, Goal]
    head_start: HeadStart = field(default_factory=HeadStart)
    changes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """What it changes in the tables of the edition."""

    @property
    def options(self) -> Options:
        return Options(head_starts=(self.head_start,), aaron_piles=self.aaron_piles)

    @property
    def edition_name(self) -> str:
        return f"journey-{self.id}"

    @cached_property
    def edition(self) -> Edition:
        """Named after the stage even if it changes no card, so the deal is labelled anywhere."""
        tables = Edition.shipped(BASE_EDITION).to_dict()
        changed = {name: {**tables[name], **entries} for name, entries in self.changes.items()}
        return Edition.from_dict({**tables, **changed, "name": self.edition_name})

    @property
    def star_count(self) -> int:
        return 1 + len(self.goals)

    def deal(self, seed: int | None = None) -> Setup:
        return Setup.new(1, seed, self.edition, self.options)

    def stars(self, course: Course, *, hinted: bool = False) -> set[int]:
        """The stars that a game earns: none without a win, and with a hint only the win's."""
        if not course.view.winners:
            return set()
        goals = enumerate(self.goals, start=WIN_STAR + 1)
        return {WIN_STAR, *(star for star, goal in goals if goal.is_met(course) and not hinted)}
