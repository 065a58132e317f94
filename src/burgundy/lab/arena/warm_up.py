"""Compiling before the clocks start. Anybody's bot may call on the built-in ones."""

from burgundy.ai import warm_up as bots
from burgundy.game import warm_up as engine


def compile_if_needed() -> None:
    for part in (engine, bots):
        if not part.is_compiled():
            part.warm_up()


def warm_up() -> None:
    """Also load the engine, so that no bot's first move pays for that."""
    compile_if_needed()
    engine.warm_up()
