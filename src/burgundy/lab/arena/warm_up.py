"""Compiling before the clocks start. Anybody's bot may call on the built-in ones, and the lab."""

from burgundy.ai import warm_up as bots
from burgundy.game import warm_up as engine
from burgundy.lab import warm_up as lab


def compile_if_needed() -> None:
    for part in (engine, bots, lab):
        if not part.is_compiled():
            part.warm_up()


def warm_up() -> None:
    """Also load the engine, so that no bot's first move pays for that."""
    compile_if_needed()
    engine.warm_up()
