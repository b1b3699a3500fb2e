"""Gives arrays and scalars their operators, with a short way for what a search does most."""

import operator
from collections.abc import Callable
from itertools import repeat
from typing import Any

from .np_arithmetic import absolute, combine, compare, invert, negative, positive, whole_power
from .np_array import LISTS, like, ndarray, new, values_of
from .np_dtypes import BOOL, FLOAT, INT, NUMERIC, OBJECT, dtype_of_class
from .np_indexing import put
from .np_layout import fresh
from .np_reductions import SMALL, any_of
from .np_refusal import refuse, strict
from .np_scalars import FALSE, TRUE, bool_, float32, float64, generic, int64, integer, str_
from .stand_ins import StandIn

COMPARISONS = {name: getattr(operator, name) for name in "eq ne lt le gt ge".split()}
ARITHMETIC = {name: getattr(operator, name) for name in "add sub mul truediv floordiv mod".split()}
ARITHMETIC |= {"pow": whole_power, "and": operator.and_, "or": operator.or_, "xor": operator.xor}
QUICK = (operator.add, operator.sub, operator.mul)
# Below this, an integer is the same number as a float.
EXACT = 2**53


def array_comparison(test: Callable) -> Callable:
    def method(array: ndarray, other: Any) -> Any:
        kind, cell_type = type(other), array.cell_type
        value = other
        if kind is int64 or kind is float64 or kind is str_:
            value = other.native
            kind = type(value)
        if kind is str:
            is_simple = cell_type.kind == "U" and "\0" not in value
        elif kind is int:
            is_simple = cell_type.kind in "biuf" and -1000 < value < 1000
        else:
            is_simple = kind is float and cell_type is FLOAT
        if not is_simple:
            return compare(test, array, other)
        layout = array.layout
        made = new(ndarray)
        made.store = [*map(test, layout.read(array.store), repeat(value))]
        made.layout = fresh(layout.shape, layout.is_upright)
        made.cell_type = BOOL
        return made

    return method


def scalar_comparison(test: Callable) -> Callable:
    def method(scalar: Any, other: Any) -> Any:
        kind = type(other)
        if kind is int:
            if -EXACT < other < EXACT or type(scalar) is not float64:
                return TRUE if test(scalar.native, other) else FALSE
            return TRUE if test(scalar.native, float(other)) else FALSE
        if kind is type(scalar):
            return TRUE if test(scalar.native, other.native) else FALSE
        if kind is float or kind is bool:
            return TRUE if test(scalar.native + 0.0, other) else FALSE
        return compare_scalar(test, scalar, other)

    return method


def quick_equality(kind: type) -> Callable:
    """`cell == mark` is most of what a search does, so it calls nothing."""
    in_general = scalar_comparison(operator.eq)

    def method(scalar: Any, other: Any) -> Any:
        if type(other) is int and other in SMALL:
            return TRUE if scalar.native == other else FALSE
        if type(other) is kind:
            return TRUE if scalar.native == other.native else FALSE
        return in_general(scalar, other)

    return method


def compare_scalar(test: Callable, scalar: Any, other: Any) -> Any:
    if (other is None or type(other) is str) and test in (operator.eq, operator.ne):
        return FALSE if test is operator.eq else TRUE
    if isinstance(other, (int, float, generic, ndarray, *LISTS)):
        return compare(test, scalar, other)
    return NotImplemented if type(other) is StandIn else compare_object(test, scalar, other)


@strict
def compare_object(test: Callable, scalar: Any, other: Any) -> Any:
    """Such as a member of an enumeration. The result is then one of Python's own truths."""
    is_plain = dtype_of_class(type(other)) is OBJECT
    return test(scalar.native, other) if is_plain else refuse("comparing with this text")


def scalar_arithmetic(operation: Callable, is_reflected: bool) -> Callable:
    is_quick = operation in QUICK
    is_division = operation in (operator.floordiv, operator.mod) and not is_reflected

    def method(scalar: Any, other: Any) -> Any:
        own, kind = type(scalar), type(other)
        if (own is int64 or own is float64) and (kind is int or kind is own):
            a, b = scalar.native, other if kind is int else other.native
            if (is_quick or (is_division and b)) and -EXACT < b < EXACT:
                result = operation(b, a) if is_reflected else operation(a, b)
                if own is float64:
                    return float64(result)
                if -EXACT < result < EXACT:
                    return INT.box(result)
        if kind is StandIn:
            return NotImplemented
        if operation is operator.mul and isinstance(other, (str, *LISTS)):
            return (
                other * scalar.native if isinstance(scalar, integer) else refuse("repeating a list")
            )
        return combine(operation, *((other, scalar) if is_reflected else (scalar, other)))

    return method


def array_arithmetic(operation: Callable) -> tuple[Callable, Callable, Callable]:
    @strict
    def in_place(array: ndarray, other: Any) -> ndarray:
        result = combine(operation, array, other)
        if result.cell_type.kind != array.cell_type.kind:
            refuse(f"storing {result.cell_type} in {array.cell_type}")
        put(array, array.layout.places, array.layout.shape, result)
        return array

    def is_simple(array: ndarray, other: Any) -> bool:
        is_usual = array.cell_type is INT or array.cell_type is FLOAT
        is_small = type(other) is int and other in SMALL
        return operation in QUICK and is_usual and is_small and SMALL.issuperset(values_of(array))

    def forward(array: ndarray, other: Any) -> Any:
        if is_simple(array, other):
            return like(array, [operation(one, other) for one in values_of(array)], array.cell_type)
        return combine(operation, array, other)

    def reflected(array: ndarray, other: Any) -> Any:
        if is_simple(array, other):
            return like(array, [operation(other, one) for one in values_of(array)], array.cell_type)
        return combine(operation, other, array)

    return forward, reflected, in_place


def contains(array: ndarray, value: Any) -> bool:
    kind = array.cell_type.kind
    if (type(value) is int and kind in "iuf" and -1000 < value < 1000) or (
        type(value) is str and kind == "U" and "\0" not in value
    ):
        return value in array.layout.read(array.store)
    return any_of(array == value).native


def negated(scalar: Any) -> Any:
    value = scalar.native
    return scalar.dtype.box(-value) if -EXACT < value < EXACT else negative(scalar)


def magnitude(scalar: Any) -> Any:
    return scalar if scalar.native > 0 else negated(scalar) if scalar.native else absolute(scalar)


def truth_operator(operation: Callable, general: Callable) -> Callable:
    def method(truth: bool_, other: Any) -> Any:
        if type(other) is not bool_:
            return general(truth, other)
        return TRUE if operation(truth.native, other.native) else FALSE

    return method


def text_operator(name: str) -> Callable:
    """A cell of text is a `str`, other than towards what numpy takes for an array."""
    own = getattr(str, name)

    def method(text: str_, other: Any) -> Any:
        if type(other) is not str and isinstance(other, (*LISTS, generic)):
            if type(other) is not str_:
                refuse(f"a cell of text and a {type(other).__name__}")
        return own(text, other)

    return method


NUMBERS = [one.type for one in NUMERIC]
for name, test in COMPARISONS.items():
    setattr(ndarray, f"__{name}__", array_comparison(test))
    setattr(str_, f"__{name}__", text_operator(f"__{name}__"))
    for kind in NUMBERS:
        general = lambda scalar, other, test=test: compare_scalar(test, scalar, other)  # noqa: E731
        setattr(kind, f"__{name}__", general if kind is float32 else scalar_comparison(test))
for name, operation in ARITHMETIC.items():
    for prefix, method in zip(("", "r", "i"), array_arithmetic(operation), strict=True):
        setattr(ndarray, f"__{prefix}{name}__", method)
    for kind in NUMBERS:
        setattr(kind, f"__{name}__", scalar_arithmetic(operation, is_reflected=False))
        setattr(kind, f"__r{name}__", scalar_arithmetic(operation, is_reflected=True))
for name in ("and", "or"):
    general = getattr(bool_, f"__{name}__")
    setattr(bool_, f"__{name}__", truth_operator(ARITHMETIC[name], general))
for kind in (ndarray, *NUMBERS):
    kind.__neg__, kind.__pos__, kind.__abs__, kind.__invert__ = negative, positive, absolute, invert
for kind in NUMBERS:
    kind.__divmod__ = lambda scalar, other: (scalar // other, scalar % other)
for kind in (int64, float64):
    kind.__neg__, kind.__abs__, kind.__eq__ = negated, magnitude, quick_equality(kind)
ndarray.__contains__ = contains
