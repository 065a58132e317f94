"""What a stage asks for besides the win. A goal counts only what the player can see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from burgundy.game.event import Event
from burgundy.game.game import View
from burgundy.game.parts import Player

FIRST_LATE_ROUND = "C"


@dataclass(frozen=True)
class Course:
    """A solo game so far."""

    view: View
    events: Sequence[Event]

    @property
    def player(self) -> Player:
        return self.view.players[0]

    def deeds(self, kind: str) -> list[Event]:
        """The player's events of one kind, without Aaron's."""
        return [event for event in self.events if event.kind == kind and event.seat is not None]


def _early_triples(course: Course) -> int:
    early = takewhile(lambda event: event.round != FIRST_LATE_ROUND, course.events)
    return len(Course(course.view, list(early)).deeds("triple"))


def _longest_chain(course: Course) -> int:
    """The most cards built in one turn."""
    longest = built = 0
    for event in course.events:
        if event.kind == "end":
            built = 0
        elif event.kind == "build" and event.seat is not None:
            built += 1
            longest = max(longest, built)
    return longest


def _wild_cloisters(course: Course) -> int:
    stacks = (stack for stack in course.player.estate if stack.kind != "cloister")
    return sum(card.startswith("cloister") for stack in stacks for card in stack.cards)


def _amounts(course: Course, kind: str) -> list[int]:
    return [event.amount or 0 for event in course.deeds(kind)]


MEASURES: dict[str, Callable[[Course], int]] = {
    "points": lambda course: course.player.score.total,
    "triples": lambda course: len(course.deeds("triple")),
    "early_triples": _early_triples,
    "first_triples": lambda course: len(course.player.first_triples),
    "built": lambda course: len(course.deeds("build")),
    "chain": _longest_chain,
    "kinds": lambda course: len({stack.kind for stack in course.player.estate}),
    "wild_cloisters": _wild_cloisters,
    "workers_spent": lambda course: sum(_amounts(course, "turn_die")),
    "buys": lambda course: len(course.deeds("buy")),
    "sold": lambda course: len(course.player.sold_goods),
    "largest_sale": lambda course: max(_amounts(course, "sell"), default=0),
    "animal_points": lambda course: course.player.score.animals,
}


@dataclass(frozen=True)
class Goal:
    """To reach a target in one of the `MEASURES`."""

    measure: str
    target: int

    def count(self, course: Course) -> int:
        """How far the game has come towards the target."""
        return MEASURES[self.measure](course)

    def is_met(self, course: Course) -> bool:
        return self.count(course) >= self.target


@dataclass(frozen=True)
class TriplesOf(Goal):
    """To close so many triples of the kind that `measure` names."""

    def count(self, course: Course) -> int:
        return sum(event.stack == self.measure for event in course.deeds("triple"))
