"""LLVM intrinsics that numba lacks: bit counts, and arithmetic on a whole row of floats at once.

LLVM turns them into whatever the machine has. Left to itself, it does not vectorise loops as short as the network's.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol

import numba.extending
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numpy.typing import NDArray

WIDTH = 32
"""Floats in a row."""

_extending: Any = numba.extending
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_NO = ir.Constant(ir.IntType(1), 0)


class Row(Protocol):
    """`WIDTH` floats, held in registers."""

    def __add__(self, other: "Row") -> "Row": ...
    def __mul__(self, other: "Row") -> "Row": ...


class _RowType(types.Type):
    pass


_ROW = _RowType("Row")
_MATRIX = types.float32[:, ::1]
_extending.register_model(_RowType)(lambda models, row: _extending.models.PrimitiveModel(models, row, _VECTOR))


def _intrinsic(signature: Any, emit: Callable[..., Any]) -> Any:
    """A function for compiled code. `emit` gets LLVM's builder, then the arguments."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value).data if kind == _MATRIX else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        result = emit(builder, *arguments)
        return context.get_dummy_value() if signature.return_type == types.void else result

    by_argument_count = [
        lambda typing, first: (signature, generate),
        lambda typing, first, second: (signature, generate),
        lambda typing, first, second, third: (signature, generate),
    ]
    return _extending.intrinsic(by_argument_count[len(signature.args) - 1])


def _address(builder: Any, matrix: Any, index: Any) -> Any:
    start = builder.gep(matrix, [builder.mul(index, index.type(WIDTH))])
    return builder.bitcast(start, _VECTOR.as_pointer())


def _repeat(builder: Any, value: Any) -> Any:
    first = builder.insert_element(_ZEROS, value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None))


def _total(builder: Any, row: Any) -> Any:
    """Adds halves together, in a fixed order, so that every machine rounds alike."""
    while (half := row.type.count // 2) > 0:
        indexes = ir.VectorType(ir.IntType(32), half)
        low, high = (indexes(list(range(start, start + half))) for start in (0, half))
        row = builder.fadd(builder.shuffle_vector(row, row, low), builder.shuffle_vector(row, row, high))
    return builder.extract_element(row, ir.IntType(32)(0))


count_bits: Callable[[Any], int] = _intrinsic(types.int64(types.uint64), lambda builder, word: builder.ctpop(word))
lowest_bit: Callable[[Any], int] = _intrinsic(types.int64(types.uint64), lambda builder, word: builder.cttz(word, _NO))
bit_length: Callable[[Any], int] = _intrinsic(
    types.int64(types.int64), lambda builder, word: builder.sub(word.type(64), builder.ctlz(word, _NO))
)
load: Callable[[NDArray[np.float32], int], Row] = _intrinsic(
    _ROW(_MATRIX, types.int64), lambda builder, matrix, index: builder.load(_address(builder, matrix, index), align=4)
)
store: Callable[[NDArray[np.float32], int, Row], None] = _intrinsic(
    types.void(_MATRIX, types.int64, _ROW),
    lambda builder, matrix, index, row: builder.store(row, _address(builder, matrix, index), align=4),
)
repeat: Callable[[float], Row] = _intrinsic(_ROW(types.float32), _repeat)
total: Callable[[Row], float] = _intrinsic(types.float32(_ROW), _total)
element: Callable[[Row, int], float] = _intrinsic(
    types.float32(_ROW, types.int64), lambda builder, row, index: builder.extract_element(row, index)
)
where_positive: Callable[[Row, Row], Row] = _intrinsic(
    _ROW(_ROW, _ROW), lambda builder, gate, row: builder.select(builder.fcmp_ordered(">", gate, _ZEROS), row, _ZEROS)
)
"""The second row where the first is above zero, and zero elsewhere."""

_add = _intrinsic(_ROW(_ROW, _ROW), lambda builder, left, right: builder.fadd(left, right))
_multiply = _intrinsic(_ROW(_ROW, _ROW), lambda builder, left, right: builder.fmul(left, right))
_extending.overload(operator.add)(lambda a, b: (lambda a, b: _add(a, b)) if a == b == _ROW else None)
_extending.overload(operator.mul)(lambda a, b: (lambda a, b: _multiply(a, b)) if a == b == _ROW else None)
