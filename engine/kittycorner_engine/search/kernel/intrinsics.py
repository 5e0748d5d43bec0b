"""LLVM intrinsics that numba lacks: bit counts, and arithmetic on a whole vector of floats at once.

LLVM turns them into whatever the machine has. Left to itself, it does not vectorise loops as short as the network's.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

import numba.extending
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numpy.typing import ArrayLike, NDArray

WIDTH = 32
"""Floats in a row."""
Matrix = NDArray[np.float32]
"""Rows of `WIDTH` floats."""

widened = cast(Callable[[Any], int], np.int64)
"""A stored integer as a plain one. In compiled code, `int` would leave it narrow or unsigned."""

_extending: Any = numba.extending
_CACHE_LINE = 64
_NO = ir.Constant(ir.IntType(1), 0)


class Vector(Protocol):
    """A row, or a quarter of one, held in registers."""

    def __add__(self, other: "Vector") -> "Vector": ...
    def __mul__(self, other: "Vector") -> "Vector": ...


class _VectorType(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Vector{width}")


_ROW, _QUARTER = _VectorType(WIDTH), _VectorType(WIDTH // 4)
_MATRIX, _INDEX = types.float32[:, ::1], types.int64
_extending.register_model(_VectorType)(
    lambda models, kind: _extending.models.PrimitiveModel(models, kind, ir.VectorType(ir.FloatType(), kind.width))
)


def aligned(values: ArrayLike, *shape: int) -> Matrix:
    """Rows that start on cache lines, so that no load straddles two."""
    size = int(np.prod(shape)) * WIDTH
    space = np.zeros(size + _CACHE_LINE, np.float32)
    start = -space.ctypes.data % _CACHE_LINE // space.itemsize
    rows = space[start : start + size].reshape(*shape, WIDTH)
    rows[:] = values
    return rows


def _intrinsic(signature_for: Callable[[Any], Any], emit: Callable[..., Any]) -> Any:
    """A function for compiled code. Its first argument's type gives its signature. `emit` gets LLVM's builder first."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = [
            context.make_array(kind)(context, builder, value).data if kind == _MATRIX else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        result = emit(builder, *arguments)
        return context.get_dummy_value() if signature.return_type == types.void else result

    by_argument_count = [
        lambda typing, first: (signature_for(first), generate),
        lambda typing, first, second: (signature_for(first), generate),
        lambda typing, first, second, third: (signature_for(first), generate),
    ]
    return _extending.intrinsic(by_argument_count[len(signature_for(_ROW).args) - 1])


def _address(builder: Any, matrix: Any, index: Any, width: int) -> Any:
    start = builder.gep(matrix, [builder.mul(index, index.type(width))])
    return builder.bitcast(start, ir.VectorType(ir.FloatType(), width).as_pointer())


def _loader(kind: _VectorType) -> Any:
    return _intrinsic(
        lambda _: kind(_MATRIX, _INDEX),
        lambda builder, matrix, index: builder.load(_address(builder, matrix, index, kind.width), align=4),
    )


def _storer(kind: _VectorType) -> Any:
    return _intrinsic(
        lambda _: types.void(_MATRIX, _INDEX, kind),
        lambda builder, matrix, index, vector: builder.store(
            vector, _address(builder, matrix, index, kind.width), align=4
        ),
    )


def _repeater(kind: _VectorType) -> Any:
    def emit(builder: Any, value: Any) -> Any:
        first = builder.insert_element(ir.VectorType(ir.FloatType(), kind.width)(None), value, ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), kind.width)(None))

    return _intrinsic(lambda _: kind(types.float32), emit)


def _total(builder: Any, vector: Any) -> Any:
    """Adds halves together, in a fixed order, so that every machine rounds alike."""
    while (half := vector.type.count // 2) > 0:
        indexes = ir.VectorType(ir.IntType(32), half)
        low, high = (indexes(list(range(start, start + half))) for start in (0, half))
        vector = builder.fadd(builder.shuffle_vector(vector, vector, low), builder.shuffle_vector(vector, vector, high))
    return builder.extract_element(vector, ir.IntType(32)(0))


def _pairwise(emit: Callable[..., Any]) -> Any:
    return _intrinsic(lambda kind: kind(kind, kind), emit)


def _where(builder: Any, comparison: str, left: Any, right: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(comparison, left, right), vector, vector.type(None))


count_bits: Callable[[Any], int] = _intrinsic(lambda _: _INDEX(types.uint64), lambda builder, word: builder.ctpop(word))
lowest_bit: Callable[[Any], int] = _intrinsic(
    lambda _: _INDEX(types.uint64), lambda builder, word: builder.cttz(word, _NO)
)
bit_length: Callable[[Any], int] = _intrinsic(
    lambda _: _INDEX(_INDEX), lambda builder, word: builder.sub(word.type(64), builder.ctlz(word, _NO))
)

load: Callable[[Matrix, int], Vector] = _loader(_ROW)
store: Callable[[Matrix, int, Vector], None] = _storer(_ROW)
repeat: Callable[[float], Vector] = _repeater(_ROW)
# These count quarters of rows, from the start of the matrix.
load_quarter: Callable[[Matrix, int], Vector] = _loader(_QUARTER)
store_quarter: Callable[[Matrix, int, Vector], None] = _storer(_QUARTER)
repeat_quarter: Callable[[float], Vector] = _repeater(_QUARTER)

total: Callable[[Vector], float] = _intrinsic(lambda kind: types.float32(kind), _total)
greater: Callable[[Vector, Vector], Vector] = _pairwise(
    lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right)
)
where_positive: Callable[[Vector, Vector], Vector] = _pairwise(
    lambda builder, gate, vector: _where(builder, ">", gate, gate.type(None), vector)
)
"""The second vector where the first is above zero, and zero elsewhere."""
where_equal: Callable[[Vector, Vector, Vector], Vector] = _intrinsic(
    lambda kind: kind(kind, kind, kind), lambda builder, left, right, vector: _where(builder, "==", left, right, vector)
)
"""The third vector where the first two are equal, and zero elsewhere."""

_add = _pairwise(lambda builder, left, right: builder.fadd(left, right))
_multiply = _pairwise(lambda builder, left, right: builder.fmul(left, right))
_extending.overload(operator.add)(lambda a, b: (lambda a, b: _add(a, b)) if isinstance(a, _VectorType) else None)
_extending.overload(operator.mul)(lambda a, b: (lambda a, b: _multiply(a, b)) if isinstance(a, _VectorType) else None)
