"""Functions that make one value of all the cells, or of each line along an axis."""

import math
from collections.abc import Callable, Sequence
from operator import eq, index, mul
from typing import Any

from .np_arithmetic import combine, compare, without_nan, without_signed_zero
from .np_array import as_array, ndarray, result_of, values_of, with_axes
from .np_dtypes import BOOL, FLOAT, INT, NAMED, common_type, dtype
from .np_layout import fresh
from .np_refusal import fail, refuse, strict
from .np_scalars import FALSE, TRUE, float64

# Numbers whose sums are neither rounded nor too large.
SMALL = frozenset(range(-100, 101))


def axis_of(array: ndarray, axis: Any) -> int:
    return range(array.layout.ndim)[index(axis)] if type(axis) is not bool else refuse("this axis")


def reduce(array: ndarray, axis: Any, function: Callable, cell_type: dtype) -> Any:
    if axis is None:
        return cell_type.box(function(values_of(array)))
    lanes, layout = array.layout.lanes(axis_of(array, axis))
    store = array.store
    return result_of([function(read(store)) for read in lanes], layout, cell_type)


def truth_test(test: Callable) -> Callable:
    @strict
    def in_general(a: Any, axis: Any = None) -> Any:
        return reduce(as_array(a), axis, test, BOOL)

    def function(a: Any, *given: Any, **keywords: Any) -> Any:
        if type(a) is ndarray and not given and not keywords:
            return TRUE if test(a.layout.read(a.store)) else FALSE
        return in_general(a, *given, **keywords)

    return function


all_of, any_of = truth_test(all), truth_test(any)


def float_sum(values: Sequence[float]) -> float:
    """numpy adds in an order of its own, so a sum is given only if no order would round it."""
    if len(values) > 2 and not SMALL.issuperset(values):
        if not all(abs(one) < 1e9 and one * 64 % 1 == 0 for one in values if math.isfinite(one)):
            refuse("a sum that is rounded")
    return sum(values, 0.0)


def total_type(cell_type: dtype) -> dtype:
    if cell_type.kind == "f":
        return cell_type
    return {"b": INT, "i": INT, "u": NAMED["uint64"]}[cell_type.kind]


def totalling(values: Sequence[Any], cell_type: dtype) -> Any:
    if cell_type.kind != "f":
        return cell_type.fit(sum(values))
    if cell_type is not FLOAT and not all(abs(one) < 1000 for one in values):
        refuse("a sum that is rounded")
    return cell_type.fit(float_sum(values))


@strict
def sum_in_general(a: Any, axis: Any = None) -> Any:
    array = as_array(a)
    cell_type = total_type(array.cell_type)
    if cell_type is INT or cell_type is FLOAT:
        values = values_of(array)
        if values and SMALL.issuperset(values):
            return reduce(array, axis, sum, cell_type)
    return reduce(array, axis, lambda values: totalling(values, cell_type), cell_type)


def sum_of(a: Any, *given: Any, **keywords: Any) -> Any:
    if type(a) is ndarray and not given and not keywords:
        if a.cell_type is FLOAT:
            return float64(float_sum(a.layout.read(a.store)))
        if a.cell_type.kind in "bi" and -(2**63) <= (total := sum(a.layout.read(a.store))) < 2**63:
            return INT.box(total)
    return sum_in_general(a, *given, **keywords)


@strict
def prod(a: Any, axis: Any = None) -> Any:
    array = as_array(a)
    cell_type = total_type(array.cell_type)

    def product(values: Sequence[Any]) -> Any:
        is_exact = all(one % 1 == 0 for one in values) and math.prod(map(abs, filter(None, values)))
        return cell_type.fit(math.prod(values)) if 0 < is_exact < 2**24 else refuse("this product")

    return reduce(array, axis, product, cell_type)


@strict
def mean(a: Any, axis: Any = None) -> Any:
    array = as_array(a)
    if common_type(array.cell_type, INT) is not INT and array.cell_type is not FLOAT:
        refuse(f"the mean of {array.cell_type}")
    return reduce(array, axis, lambda lane: float_sum([*map(float, lane)]) / len(lane), FLOAT)


@strict
def count_nonzero(a: Any, axis: Any = None) -> Any:
    return reduce(as_array(a), axis, lambda values: sum(map(bool, values)), INT)


def extreme(choose: Callable, gives_place: bool) -> Callable:
    @strict
    def function(a: Any, axis: Any = None) -> Any:
        array = as_array(a)
        kind = array.cell_type.kind
        if kind in "UO" or (axis is not None and array.layout.size == 0):
            refuse(f"{choose.__name__} of this array")

        def of_lane(values: Sequence[Any]) -> Any:
            if not values:
                fail(ValueError, f"attempt to get the {choose.__name__} of an empty sequence")
            best = choose(without_nan(values) if kind == "f" else values)
            if kind == "f" and best == 0 and not gives_place:
                if len({math.copysign(1, one) for one in values if one == 0}) > 1:
                    without_signed_zero(values)
            return values.index(best) if gives_place else best

        return reduce(array, axis, of_lane, INT if gives_place else array.cell_type)

    return function


max_of, min_of = extreme(max, gives_place=False), extreme(min, gives_place=False)
argmax, argmin = extreme(max, gives_place=True), extreme(min, gives_place=True)


@strict
def trace(a: Any, offset: int = 0) -> Any:
    array = with_axes(a)
    cell_type = total_type(array.cell_type)
    values = array.layout.diagonal(index(offset)).read(array.store)
    return cell_type.box(totalling(values, cell_type))


@strict
def array_equal(a: Any, b: Any) -> bool:
    a, b = as_array(a), as_array(b)
    if a.layout.shape != b.layout.shape:
        return False
    if a.cell_type is b.cell_type:
        return all(map(eq, values_of(a), values_of(b), strict=True))
    return all_of(compare(eq, a, b)).native


@strict
def dot(a: Any, b: Any) -> Any:
    a, b = with_axes(a), with_axes(b)
    cell_type = common_type(a.cell_type, b.cell_type)
    if max(a.layout.ndim, b.layout.ndim) > 2 or cell_type.kind not in "if":
        refuse("this product of arrays")
    if a.layout.shape[-1] != b.layout.shape[0]:
        refuse("a product of arrays that do not fit")
    rows, columns = [a] if a.layout.ndim == 1 else list(a), [b] if b.layout.ndim == 1 else list(b.T)
    terms = [values_of(combine(mul, row, column)) for row in rows for column in columns]
    if not all(one % 1 == 0 for lane in terms for one in lane):
        refuse("a product that is rounded")
    layout = fresh(a.layout.shape[:-1] + b.layout.shape[1:])
    return result_of([totalling(lane, cell_type) for lane in terms], layout, cell_type)
