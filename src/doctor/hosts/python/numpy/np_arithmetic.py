"""Operations that go cell by cell."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

from .np_array import as_array, cast, like, ndarray, result_of, values_of
from .np_dtypes import BOOL, FLOAT, FLOAT32, INT, OF_PYTHON, common_type, dtype
from .np_layout import Layout, common_shape, fresh, stretcher
from .np_refusal import refuse, strict

ON_TRUTHS = {operator.add: operator.or_, operator.mul: operator.and_, max: max, min: min}
BITWISE = (operator.and_, operator.or_, operator.xor)


def type_for(given: Sequence[Any], arrays: Sequence[ndarray]) -> dtype:
    """One of Python's own numbers takes the type of the other operand, if that is of its kind."""
    (a, b), (first, second) = given, [array.cell_type for array in arrays]
    for value, other, other_value in ((a, second, b), (b, first, a)):
        kinds = {int: "iuf", float: "f"}.get(type(value), "")
        if other.kind in kinds and type(other_value) not in OF_PYTHON:
            return other
    return common_type(first, second)


def side_by_side(arrays: Sequence[ndarray], types: Sequence[dtype]) -> tuple[list, Layout]:
    """The values of some arrays, in these types and in one shape, and the layout for a result."""
    shape = common_shape(*[array.layout.shape for array in arrays])
    columns = []
    for array, wanted in zip(arrays, types, strict=True):
        values, own = cast(values_of(array), array.cell_type, wanted), array.layout.shape
        columns.append(values if own == shape else stretcher(own, shape)(values))
    return columns, fresh(shape, all([array.layout.is_upright for array in arrays]))


@strict
def compare(test: Callable, a: Any, b: Any) -> Any:
    arrays = as_array(a), as_array(b)
    types = [array.cell_type for array in arrays]
    kinds = {one.kind for one in types}
    if "U" in kinds and kinds & set("biuf") and test not in (operator.eq, operator.ne):
        refuse("ordering text and numbers")
    if "f" in kinds and not kinds & set("UO"):
        types = [type_for((a, b), arrays)] * 2
    columns, layout = side_by_side(arrays, types)
    return result_of(list(map(bool, map(test, *columns, strict=True))), layout, BOOL)


def checked(values: list, cell_type: dtype) -> list:
    """numpy would wrap or round a result that is too large for its type."""
    return values if cell_type is FLOAT else list(map(cell_type.fit, values))


def without_nan(values: Sequence[Any]) -> Sequence[Any]:
    return values if all(one == one for one in values) else refuse("ordering nan")


def whole_power(base: Any, exponent: Any) -> Any:
    """The last digit of any other power depends on the machine."""
    is_whole = base % 1 == 0 and exponent % 1 == 0 and 0 <= exponent < 64
    is_exact = is_whole and (type(base) is int or abs(base**exponent) < 2**53)
    return base**exponent if is_exact else refuse("a power that is not whole")


@strict
def combine(operation: Callable, a: Any, b: Any) -> Any:
    arrays = as_array(a), as_array(b)
    cell_type = type_for((a, b), arrays)
    if cell_type.kind in "UO" or (cell_type.kind == "f" and operation in BITWISE):
        refuse(f"arithmetic on {cell_type}")
    if operation is whole_power and arrays[0].cell_type is BOOL:
        refuse("a power of truths")
    if operation is operator.truediv:
        cell_type = cell_type if cell_type is FLOAT32 else FLOAT
    elif cell_type is BOOL and operation not in BITWISE:
        operation = ON_TRUTHS[operation]
    columns, layout = side_by_side(arrays, [cell_type] * 2)
    if operation in (max, min) and cell_type.kind == "f":
        for column in columns:
            without_signed_zero(without_nan(column))
    return result_of(
        checked(list(map(operation, *columns, strict=True)), cell_type), layout, cell_type
    )


def without_signed_zero(values: Sequence[Any]) -> Sequence[Any]:
    """Which of 0.0 and -0.0 numpy takes for the larger depends on the machine."""
    is_signed = 0 in values and any(one == 0 and math.copysign(1, one) < 0 for one in values)
    return refuse("ordering -0.0") if is_signed else values


def each(function: Callable, kinds: str, gives: dtype | None = None) -> Callable:
    """A function of one cell as a function of an array, whose dtype must be of one of `kinds`."""

    @strict
    def cell_by_cell(value: Any) -> Any:
        array = as_array(value)
        if array.cell_type.kind not in kinds:
            refuse(f"{function.__name__} of {array.cell_type}")
        cell_type = gives or array.cell_type
        result = like(array, checked(list(map(function, values_of(array))), cell_type), cell_type)
        return result_of(result.store, result.layout, cell_type)

    return cell_by_cell


def of_truths(operation: Callable) -> Callable:
    @strict
    def logical(a: Any, b: Any) -> Any:
        return combine(operation, logical_not(logical_not(a)), logical_not(logical_not(b)))

    return logical


def inverted(value: Any) -> Any:
    return not value if type(value) is bool else ~value


def sign_of(value: Any) -> Any:
    return (value > 0) - (value < 0) if type(value) is int else float_sign(value)


def float_sign(value: float) -> float:
    return value if value != value else float((value > 0) - (value < 0))


negative = each(operator.neg, "iuf")
positive = each(operator.pos, "iuf")
absolute = each(abs, "biuf")
invert = each(inverted, "bi")
sign = each(sign_of, "iuf")
isnan = each(math.isnan, "biuf", BOOL)
isinf = each(math.isinf, "biuf", BOOL)
logical_not = each(operator.not_, "biuf", BOOL)
logical_and, logical_or, logical_xor = map(of_truths, BITWISE)


@strict
def floor(value: Any) -> Any:
    return each(lambda one: math.copysign(math.floor(one), one), "f")(value)


@strict
def sqrt(value: Any) -> Any:
    array = as_array(value)
    if array.cell_type not in (INT, FLOAT):
        refuse(f"sqrt of {array.cell_type}")
    return each(math.sqrt, "if", FLOAT)(array)
