"""Libraries that only some of the lab needs."""

from importlib import import_module
from types import ModuleType

from burgundy.game.errors import BurgundyError


class MissingExtra(BurgundyError, ImportError):
    """An optional library is not installed."""


def require(module: str, extra: str) -> ModuleType:
    """Import a module, or say which extra brings it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise MissingExtra("missing_extra", module=error.name, extra=extra, case=extra) from error
