"""Compiling before the clocks start."""

from burgundy.game import warm_up as engine


def is_compiled() -> bool:
    return engine.is_compiled()


def warm_up() -> None:
    engine.warm_up()
