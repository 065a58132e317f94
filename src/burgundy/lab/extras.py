"""Libraries that only some of the lab needs."""

from importlib import import_module
from types import ModuleType


class MissingExtra(ImportError):
    """An optional library is not installed. It has a `code` and `params`, like other errors."""

    code = "missing_extra"
    params: dict[str, str]


def require(module: str, extra: str) -> ModuleType:
    """Import a module, or say which extra brings it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        missing = MissingExtra(
            f'this needs {error.name}; install it with: pip install "burgundy[{extra}]"',
            name=error.name,
        )
        missing.params = {"module": str(error.name), "extra": extra}
        raise missing from error
