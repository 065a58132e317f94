"""Calling the exported entries under Pyodide, by numba's convention.

A status comes back, and two pointers go first: one for the result and one for an exception. An
array is passed as its fields, one after another.
"""

import ctypes
import json
import logging
import pkgutil
from collections.abc import Callable, Sequence
from functools import cache, wraps
from pathlib import Path
from typing import Any

import numpy as np

from burgundy.engine.native.webassembly import MODULE_FILE, SIGNATURES_FILE, name_of

_FOLDER = Path(__file__).parent
_RETURNED, _RETURNED_NONE = 0, -2
_Pointer, _Size = ctypes.c_void_p, ctypes.c_int64
_LARGEST_SIGNED = 2**63 - 1

logger = logging.getLogger(__name__)


def exported(function: Callable[..., Any]) -> Callable[..., Any]:
    """An entry's WebAssembly. One that was not exported still works, but slowly, and says so."""
    name = name_of(function)
    versions = [_Version(name, **signature) for signature in _signatures().get(name, [])]
    if len(versions) == 1 and versions[0].takes_only_numbers:
        return versions[0].call_with_numbers

    @wraps(function)
    def call(*values: Any) -> Any:
        for version in versions:
            if version.fits(values):
                return version.call(values)
        _warn_of_plain_python(name)
        return function(*values)

    return call


@cache
def _signatures() -> dict[str, list[dict[str, Any]]]:
    return dict(json.loads((_FOLDER / SIGNATURES_FILE).read_bytes()))


@cache
def _module() -> ctypes.CDLL:
    return ctypes.CDLL(str(_FOLDER / MODULE_FILE))


@cache
def _warn_of_plain_python(name: str) -> None:
    logger.error("%s runs as plain Python: no warm-up calls it with such arguments.", name)


class _Version:
    """An entry, as compiled for one list of types."""

    def __init__(self, name: str, symbol: str, arguments: list[Any], result: Any) -> None:
        self._name = name
        self._arguments = [argument for argument in arguments if argument is not None]
        self.takes_only_numbers = all(isinstance(argument, str) for argument in arguments)
        self._function = _module()[symbol]
        passed = [c_type for argument in self._arguments for c_type in _c_arguments(argument)]
        self._function.argtypes = [_Pointer, _Pointer, *passed]
        self._result = _c_struct([result])()
        self._read = _reader(result)
        self._exception = _Pointer()
        self._pointers = ctypes.addressof(self._result), ctypes.addressof(self._exception)

    def fits(self, values: Sequence[Any]) -> bool:
        return len(values) == len(self._arguments) and all(map(_fits, self._arguments, values))

    def call_with_numbers(self, *numbers: Any) -> Any:
        if self._function(*self._pointers, *numbers) not in (_RETURNED, _RETURNED_NONE):
            raise RuntimeError(f"{self._name} raised an exception")
        return self._read(self._result.field0)

    def call(self, values: Sequence[Any]) -> Any:
        numbers, copies = [], []
        for argument, value in zip(self._arguments, values, strict=True):
            if isinstance(argument, str):
                numbers.append(value)
                continue
            # An `intp` has 32 bits here, and had 64 where it was compiled.
            array = np.ascontiguousarray(value, argument["items"])
            copies.append((value, array))
            numbers += [0, 0, array.size, array.itemsize, array.ctypes.data]
            numbers += [*array.shape, *array.strides]
        result = self.call_with_numbers(*numbers)
        for original, array in copies:
            if array is not original and original.flags.writeable:
                original[...] = array
        return result


def _fits(argument: Any, value: Any) -> bool:
    if not isinstance(argument, str):
        wanted = np.dtype(argument["items"])
        is_like = isinstance(value, np.ndarray) and value.ndim == argument["dimensions"]
        return is_like and value.dtype.kind == wanted.kind and np.can_cast(value.dtype, wanted)
    if isinstance(value, float | np.floating):
        return argument.startswith("float")
    return argument != "int64" or bool(value <= _LARGEST_SIGNED)


def _c_arguments(argument: Any) -> list[Any]:
    if isinstance(argument, str):
        return [_c_type(argument)]
    owners, data = [_Pointer, _Pointer], _Pointer
    count_and_width, shape_and_strides = [_Size, _Size], [_Size, _Size] * argument["dimensions"]
    return [*owners, *count_and_width, data, *shape_and_strides]


def _c_type(kind: Any) -> Any:
    if isinstance(kind, str):
        return np.ctypeslib.as_ctypes_type(kind)
    return _Size if kind is None else _c_struct(kind["fields"])


def _c_struct(kinds: list[Any]) -> Any:
    fields = [(f"field{place}", _c_type(kind)) for place, kind in enumerate(kinds)]
    return type("Result", (ctypes.Structure,), {"_fields_": fields})


def _reader(kind: Any) -> Callable[[Any], Any]:
    """What turns a result, as ctypes reads it, into what numba would have returned."""
    if kind is None:
        return lambda _value: None
    if isinstance(kind, str):
        return lambda value: value
    readers = {f"field{place}": _reader(field) for place, field in enumerate(kind["fields"])}

    def read(value: Any) -> Any:
        fields = [read_field(getattr(value, name)) for name, read_field in readers.items()]
        return pkgutil.resolve_name(kind["class"])(*fields) if kind["class"] else tuple(fields)

    return read
