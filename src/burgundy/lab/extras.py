"""Libraries that only some of the lab needs."""

from importlib import import_module
from types import ModuleType

_NEWEST_PYTHON = {"openspiel": "3.14"}


class MissingExtra(ImportError):
    """An optional library is not installed. It has a `code` and `params`, like other errors."""

    code = "missing_extra"
    params: dict[str, str]


def require(module: str, extra: str) -> ModuleType:
    """Import a module, or say which extra brings it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        params = {"module": str(error.name), "extra": extra}
        sentence = f'this needs {error.name}; install it with: pip install "burgundy[{extra}]"'
        if newest := _NEWEST_PYTHON.get(extra):
            sentence += f" (on Python {newest} or older)"
        missing = MissingExtra(sentence, name=error.name)
        missing.params = params
        raise missing from error
