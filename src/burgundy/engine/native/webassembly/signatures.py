"""What an entry takes and gives, as JSON, so that it can be called where there is no numba.

A number is NumPy's name for its type. An array is `{"items", "dimensions"}`, a tuple is
`{"fields", "class"}`, and nothing is `null`.
"""

from typing import Any

from numba import types


class NotExportable(TypeError):
    """A type that Python cannot hand to WebAssembly, or take from it."""


def describe(signature: Any) -> dict[str, Any]:
    """A numba signature's `arguments` and `result`."""
    return {
        "arguments": [_argument(argument) for argument in signature.args],
        "result": _result(signature.return_type),
    }


def _argument(kind: Any) -> Any:
    if isinstance(kind, types.Array):
        return {"items": _number(kind.dtype), "dimensions": kind.ndim}
    # A default that was left out is compiled in, and is not passed.
    return None if isinstance(kind, types.Omitted) else _number(kind)


def _result(kind: Any) -> Any:
    if isinstance(kind, types.BaseTuple):
        named = getattr(kind, "instance_class", None)
        return {
            "fields": [_result(field) for field in kind.types],
            "class": named and f"{named.__module__}:{named.__qualname__}",
        }
    return None if kind == types.none else _number(kind)


def _number(kind: Any) -> str:
    kind = types.unliteral(kind)
    if isinstance(kind, types.IntEnumMember):
        kind = kind.dtype
    if isinstance(kind, types.Boolean | types.Integer | types.Float):
        return str(kind)
    raise NotExportable(f"{kind} is no number, array of numbers or tuple of them")
