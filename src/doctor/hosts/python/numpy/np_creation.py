"""Functions that make a new array."""

from operator import index
from typing import Any

from .np_array import LISTS, as_array, like, line_of, make, ndarray, values_of, with_axes
from .np_dtypes import INT, OBJECT, dtype_named, text_type
from .np_dtypes import dtype as DType
from .np_layout import MOST_CELLS, Layout, fresh, stretcher
from .np_refusal import Unmodelled, refuse, strict

UNSET = Unmodelled("a cell that `empty` left unset")


def shape_from(shape: Any) -> tuple[int, ...]:
    lengths = shape if type(shape) is ndarray or isinstance(shape, LISTS) else [shape]
    if len(lengths) == 0 or bool in map(type, lengths):
        refuse("this shape")
    return tuple(map(index, lengths))


def sized(wanted: Any) -> DType:
    """Text without a length has room for one character."""
    found = dtype_named(wanted)
    return found if found.itemsize else text_type(1)


def filled(layout: Layout, value: Any, cell_type: DType) -> ndarray:
    if layout.size == 0:
        refuse("filling no cells")
    given = as_array(as_array(value), cell_type)
    values = stretcher(given.layout.shape, layout.shape)(values_of(given))
    return make(list(values), layout, cell_type)


@strict
def full(shape: Any, fill_value: Any, dtype: Any = None) -> ndarray:
    cell_type = as_array(fill_value).cell_type if dtype is None else sized(dtype)
    return filled(fresh(shape_from(shape)), fill_value, cell_type)


@strict
def zeros(shape: Any, dtype: Any = None) -> ndarray:
    layout, cell_type = fresh(shape_from(shape)), sized(dtype)
    return make(
        ["" if cell_type.kind == "U" else cell_type.fit(0)] * layout.size, layout, cell_type
    )


@strict
def ones(shape: Any, dtype: Any = None) -> ndarray:
    return full(shape, 1, sized(dtype))


@strict
def empty(shape: Any, dtype: Any = None) -> ndarray:
    layout, cell_type = fresh(shape_from(shape)), sized(dtype)
    return make([{"U": "", "O": None}.get(cell_type.kind, UNSET)] * layout.size, layout, cell_type)


def modelled_on(maker: Any) -> Any:
    @strict
    def maker_like(a: Any, *given: Any, dtype: Any = None) -> ndarray:
        model = with_axes(a)
        made = maker(model.layout.shape, *given, dtype=model.cell_type if dtype is None else dtype)
        return like(model, made.store, made.cell_type)

    return maker_like


zeros_like, ones_like, empty_like, full_like = map(modelled_on, (zeros, ones, empty, full))


@strict
def asarray(a: Any, dtype: Any = None) -> ndarray:
    return with_axes(as_array(a, None if dtype is None else dtype_named(dtype)))


@strict
def array(object: Any, dtype: Any = None, *, copy: bool = True) -> ndarray:
    found = with_axes(as_array(object, None if dtype is None else dtype_named(dtype)))
    if copy is not True:
        refuse("array(copy=False)")
    return found.__copy__() if found is object else found


@strict
def copy(a: Any) -> ndarray:
    return with_axes(a).__copy__()


@strict
def arange(*bounds: Any, dtype: Any = None) -> ndarray:
    numbers = range(*bounds)
    cell_type = INT if dtype is None else dtype_named(dtype)
    is_plain = all(type(bound) in (int, INT.type) for bound in bounds)
    if len(numbers) > MOST_CELLS or cell_type.kind in "bU" or not is_plain:
        refuse("this range")
    return line_of(list(numbers if cell_type is OBJECT else map(cell_type.fit, numbers)), cell_type)


@strict
def eye(n: int, *, dtype: Any = None) -> ndarray:
    made = zeros((n, n), dtype)
    made.store[:: index(n) + 1] = [made.cell_type.fit(1)] * index(n)
    return made
