"""The few operations that are written in LLVM's own terms. `structs` and `lanes` offer them."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

_FLOAT_BYTES = 4


def reader_of(declared: type) -> Any:
    struct_type = from_dtype(np.dtype(declared))

    def typing(_context: Any, address: Any) -> Any:
        def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return builder.inttoptr(arguments[0], context.get_value_type(struct_type))

        return struct_type(types.intp), build

    return intrinsic(typing)


def _copy_struct(_context: Any, target: Any, source: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        size = context.get_constant(types.intp, target.size)
        cgutils.raw_memcpy(builder, arguments[0], arguments[1], size, 1)
        return context.get_dummy_value()

    return (types.none(target, source), build) if target == source else None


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


copy_struct = intrinsic(_copy_struct)
load = intrinsic(_load)
store = intrinsic(_store)
add_scaled = intrinsic(_add_scaled)
rectify = intrinsic(_rectify)
