"""The operations of `whole_lanes`, in LLVM's own terms."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

_SHORT, _LONG = ir.IntType(16), ir.IntType(32)
_SHORT_BYTES = 2
_LARGEST_SHORT = 2**15 - 1


class _WholeLanesType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int, bits: int) -> None:
        self.width, self.bits = width, bits
        super().__init__(f"WholeLanes{width}x{bits}")


@register_model(_WholeLanesType)
class _WholeLanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _WholeLanesType) -> None:
        super().__init__(manager, lanes, ir.VectorType(ir.IntType(lanes.bits), lanes.width))


def _spread(builder: Any, number: Any, width: int) -> Any:
    vector = ir.VectorType(_LONG, width)
    single = builder.insert_element(vector(ir.Undefined), number, _LONG(0))
    return builder.shuffle_vector(single, single, vector(None))


def _long(builder: Any, lanes: Any) -> Any:
    return builder.sext(lanes, ir.VectorType(_LONG, lanes.type.count))


def _short(builder: Any, lanes: Any) -> Any:
    return builder.trunc(lanes, ir.VectorType(_SHORT, lanes.type.count))


def _read(builder: Any, row: Any, width: int) -> Any:
    pointer = builder.bitcast(row, ir.VectorType(_SHORT, width).as_pointer())
    return builder.load(pointer, align=_SHORT_BYTES)


def _load(_context: Any, row: Any) -> Any:
    width = row.size // _SHORT_BYTES

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return _read(builder, arguments[0], width)

    return _WholeLanesType(width, _SHORT.width)(row), build


def _store(_context: Any, row: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        target, values = arguments
        builder.store(values, builder.bitcast(target, values.type.as_pointer()), align=_SHORT_BYTES)
        return context.get_dummy_value()

    return types.none(row, lanes), build


def _add(_context: Any, one: Any, other: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.add(*arguments)

    return one(one, other), build


def _rectify(_context: Any, lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        values, zeros = arguments[0], arguments[0].type(None)
        return builder.select(builder.icmp_signed(">", values, zeros), values, zeros)

    return lanes(lanes), build


def _times(_context: Any, lanes: Any, _factor: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        values, factor = arguments
        factors = _spread(builder, builder.sext(factor, _LONG), lanes.width)
        return builder.mul(_long(builder, values), factors)

    return _WholeLanesType(lanes.width, _LONG.width)(lanes, types.int16), build


def _square(_context: Any, lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        values = _long(builder, arguments[0])
        return builder.mul(values, values)

    return _WholeLanesType(lanes.width, _LONG.width)(lanes), build


def _shorten(_context: Any, lanes: Any, _shift: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        values = builder.ashr(arguments[0], _spread(builder, arguments[1], lanes.width))
        for comparison, bound in (("<", _LARGEST_SHORT), (">", -_LARGEST_SHORT - 1)):
            bounds = values.type([bound] * lanes.width)
            values = builder.select(builder.icmp_signed(comparison, values, bounds), values, bounds)
        return _short(builder, values)

    return _WholeLanesType(lanes.width, _SHORT.width)(lanes, types.int32), build


def _weigh_pair(_context: Any, weights: Any, inputs: Any, _pair: Any) -> Any:
    shorts = weights.size // _SHORT_BYTES
    width = shorts // 2

    # Processors have one instruction for this shape, and LLVM finds it.
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        row, source, pair = arguments
        place = builder.gep(builder.bitcast(source, _LONG.as_pointer()), [pair])
        both = _spread(builder, builder.load(place, align=_SHORT_BYTES), width)
        both = builder.bitcast(both, ir.VectorType(_SHORT, shorts))
        products = builder.mul(_long(builder, _read(builder, row, shorts)), _long(builder, both))
        places = ir.VectorType(_LONG, width)
        even, odd = (
            builder.shuffle_vector(products, products, places(list(range(first, shorts, 2))))
            for first in (0, 1)
        )
        return builder.add(even, odd)

    return _WholeLanesType(width, _LONG.width)(weights, inputs, types.intp), build


load = intrinsic(_load)
store = intrinsic(_store)
add = intrinsic(_add)
rectify = intrinsic(_rectify)
times = intrinsic(_times)
square = intrinsic(_square)
shorten = intrinsic(_shorten)
weigh_pair = intrinsic(_weigh_pair)
