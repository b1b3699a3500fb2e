"""Functions that find cells, or put them in order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, product
from operator import eq, index
from typing import Any

from .np_arithmetic import compare, side_by_side, type_for, without_nan, without_signed_zero
from .np_array import as_array, line_of, make, ndarray, values_of, with_axes
from .np_dtypes import BOOL, INT
from .np_layout import Shape, fresh, remembered
from .np_refusal import refuse, strict


@remembered
def coordinates_in(shape: Shape) -> list[Shape]:
    return list(product(*map(range, shape)))


@remembered
def coordinates_by_axis(shape: Shape) -> list[Shape]:
    return list(zip(*coordinates_in(shape), strict=True)) or [()] * len(shape)


@strict
def nonzero(a: Any) -> tuple[ndarray, ...]:
    array = with_axes(a)
    values, axes = values_of(array), coordinates_by_axis(array.layout.shape)
    return tuple([line_of([*compress(axis, values)], INT) for axis in axes])


@strict
def flatnonzero(a: Any) -> ndarray:
    values = values_of(as_array(a))
    return line_of(list(compress(range(len(values)), values)), INT)


@strict
def argwhere(a: Any) -> ndarray:
    array = with_axes(a)
    layout, store = array.layout, []
    values = layout.read(array.store)
    for axis in coordinates_by_axis(layout.shape):
        store += compress(axis, values)
    # As in numpy, it is the transpose of what `nonzero` gives.
    return make(store, fresh((layout.ndim, len(store) // layout.ndim)).transposed((1, 0)), INT)


@strict
def where(condition: Any, /, *choices: Any) -> Any:
    if not choices:
        return nonzero(condition)
    test, arrays = as_array(condition), [as_array(choice) for choice in choices]
    cell_type = type_for(choices, arrays)
    if cell_type.kind == "U" and any(array.cell_type.kind != "U" for array in arrays):
        refuse("a choice between text and a number")
    columns, layout = side_by_side([test, *arrays], [test.cell_type, cell_type, cell_type])
    chosen = [a if holds else b for holds, a, b in zip(*columns, strict=True)]
    return with_axes(make(chosen, layout, cell_type))


def orderable(array: ndarray) -> Sequence[Any]:
    values = values_of(array)
    return without_signed_zero(without_nan(values)) if array.cell_type.kind == "f" else values


@strict
def unique(a: Any, *, return_counts: bool = False) -> Any:
    array = as_array(a)
    if array.cell_type.kind == "O" and set(map(type, values_of(array))) not in ({int}, {str}):
        refuse("ordering objects")
    counts = Counter(orderable(array))
    found = line_of(sorted(counts), array.cell_type)
    return (found, line_of([counts[one] for one in found.store], INT)) if return_counts else found


def single_line(a: Any) -> ndarray:
    array = as_array(a)
    is_line = array.layout.ndim == 1 and array.cell_type.kind != "O"
    return array if is_line else refuse("sorting this array")


@strict
def sort(a: Any) -> ndarray:
    array = single_line(a)
    return line_of(sorted(orderable(array)), array.cell_type)


@strict
def argsort(a: Any, *, kind: str | None = None) -> ndarray:
    values = orderable(single_line(a))
    if kind not in ("stable", "mergesort") and (kind or len(set(values)) < len(values)):
        refuse("the order of equal cells, which depends on the machine")
    return line_of(sorted(range(len(values)), key=values.__getitem__), INT)


@strict
def isin(element: Any, test_elements: Any) -> ndarray:
    array, others = with_axes(element), as_array(test_elements)
    kinds = {array.cell_type.kind, others.cell_type.kind}
    if kinds != {"U"} and kinds & set("UO"):
        refuse("isin of mixed types")
    column = make(list(values_of(array)), fresh((array.layout.size, 1)), array.cell_type)
    table = compare(eq, column, line_of(list(values_of(others)), others.cell_type))
    return make(list(map(any, table.tolist())), fresh(array.layout.shape), BOOL)


@strict
def unravel_index(indices: Any, shape: Sequence[int]) -> tuple:
    if type(indices) is bool or index(indices) < 0:
        refuse("this index")
    layout = fresh(tuple(map(index, shape)))
    return tuple(map(INT.box, coordinates_in(layout.shape)[indices]))


@strict
def ravel_multi_index(multi_index: Sequence[Any], dims: Sequence[int]) -> Any:
    arrays = [as_array(one) for one in multi_index]
    shapes = {array.layout.shape for array in arrays}
    if len(shapes) != 1 or any(array.cell_type.kind != "i" for array in arrays):
        refuse("these indices")
    known = coordinates_in(fresh(tuple(map(index, dims))).shape)
    places = [known.index(one) for one in zip(*map(values_of, arrays), strict=True)]
    shape = shapes.pop()
    return make(places, fresh(shape), INT) if shape else INT.box(places[0])


@strict
def ndenumerate(a: Any) -> Iterator[tuple[Shape, Any]]:
    array = as_array(a)
    cells = map(array.cell_type.box, map(array.store.__getitem__, array.layout.places))
    return zip(coordinates_in(array.layout.shape), cells, strict=True)


@strict
def ndindex(*shape: Any) -> Iterator[Shape]:
    lengths = shape[0] if len(shape) == 1 and isinstance(shape[0], tuple) else shape
    return iter(coordinates_in(fresh(tuple(map(index, lengths))).shape))
