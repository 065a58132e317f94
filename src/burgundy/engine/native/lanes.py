"""Whole rows of floats as single values, which the compiler keeps in vector registers.

Plain loops write the running sum back to memory after every row, and take three times as long.
A row is any struct of nothing but floats.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, types
from numba.extending import intrinsic, models, register_model

from burgundy.engine.native.structs import Struct

_FLOAT_BYTES = 4
Lanes = Any


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Lanes{width}")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.FloatType(), lanes.width))


def _pointer(builder: Any, row: Any, vector: Any) -> Any:
    return builder.bitcast(row, vector.as_pointer())


def _load(_context: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = context.get_value_type(signature.return_type)
        return builder.load(_pointer(builder, arguments[0], vector), align=_FLOAT_BYTES)

    return _LanesType(row.size // _FLOAT_BYTES)(row), build


def _store(_context: Any, row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        target, values = arguments
        builder.store(values, _pointer(builder, target, values.type), align=_FLOAT_BYTES)
        return context.get_dummy_value()

    return types.none(row, lanes), build


def _add_scaled(_context: Any, total: Any, lanes: Any, _scale: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        so_far, values, scale = arguments
        index = ir.IntType(32)
        single = builder.insert_element(values.type(ir.Undefined), scale, index(0))
        spread = builder.shuffle_vector(single, single, ir.VectorType(index, lanes.width)(None))
        product = builder.fmul(values, spread, flags=("contract",))
        return builder.fadd(so_far, product, flags=("contract",))

    return total(total, lanes, types.float32), build


def _rectify(_context: Any, lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        values, zeros = arguments[0], arguments[0].type(None)
        return builder.select(builder.fcmp_ordered(">", values, zeros), values, zeros)

    return lanes(lanes), build


rectify: Callable[[Lanes], Lanes]  # zero for all that is below it
load: Callable[[Struct], Lanes]
store: Callable[[Struct, Lanes], None]
add_scaled: Callable[[Lanes, Lanes, float], Lanes]  # total + lanes * scale

if config.DISABLE_JIT:

    def load(row: Any) -> Lanes:
        return np.frombuffer(row, np.float32).copy()

    def store(row: Any, lanes: Lanes) -> None:
        np.frombuffer(row, np.float32)[:] = lanes

    def add_scaled(total: Lanes, lanes: Lanes, scale: float) -> Lanes:
        return total + lanes * np.float32(scale)

    def rectify(lanes: Lanes) -> Lanes:
        return np.maximum(lanes, 0)
else:
    rectify = intrinsic(_rectify)
    load, store, add_scaled = intrinsic(_load), intrinsic(_store), intrinsic(_add_scaled)
