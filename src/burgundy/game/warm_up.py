"""Compiling the engine ahead of its first use."""

from contextlib import suppress
from pathlib import Path

from burgundy.engine.cache import ENGINE_ROOM, cache_folder


def _marker() -> Path | None:
    folder = cache_folder(ENGINE_ROOM)
    return folder and folder / "complete"


def is_compiled() -> bool:
    """Whether `warm_up` will be quick. This loads no compiler."""
    marker = _marker()
    return marker is not None and marker.exists()


def warm_up() -> None:
    """Compile all that a game needs, or load it from the cache."""
    from burgundy.game.game import Game

    game = Game(players=1, seed=0)
    game.play(game.legal_moves()[0])
    view = game.view(0)
    view.refusal("end")
    view.loses_to_aaron("end")
    view.sample(0).scores()
    if marker := _marker():
        with suppress(OSError):
            marker.touch()
