"""What a puzzle is about: the ideas that none of its solutions does without."""

from collections.abc import Iterable, Iterator

from burgundy.game.event import Event
from burgundy.game.game import View
from burgundy.game.names import kind_of
from burgundy.game.seeds import ANY_DEAL
from burgundy.puzzles.proof import Moves

THEMES = ("castles", "cloisters", "selling", "workers", "buildings", "animals", "bonuses")

_BY_KIND_BUILT = {"castle": "castles", "cloister": "cloisters", "building": "buildings"}
_BY_EVENT = {"sell": "selling", "animal": "animals", "bonus": "bonuses"}


def themes_of(view: View, solutions: Iterable[Moves]) -> tuple[str, ...]:
    shared = set(THEMES)
    for line in solutions:
        # A solution is sure of its points, so any deal shows the same ideas.
        game = view.sample(ANY_DEAL)
        for move in line:
            game.play(move)
        shared.intersection_update(_ideas(game.events()))
    return tuple(theme for theme in THEMES if theme in shared)


def _ideas(events: Iterable[Event]) -> Iterator[str | None]:
    has_new_workers = False
    for event in events:
        yield _BY_EVENT.get(event.kind)
        if event.kind == "build" and event.card:
            yield _BY_KIND_BUILT.get(kind_of(event.card))
        # Nearly every line turns a die. The idea is to find the workers for it first.
        if event.kind == "workers" or (event.kind == "bonus" and "workers" in (event.terms or ())):
            has_new_workers = True
        if event.kind == "turn_die" and has_new_workers:
            yield "workers"
