"""Functions that rearrange the cells of arrays. Where numpy gives a view, so do they."""

import math
from functools import reduce
from operator import index
from typing import Any

from .np_array import LISTS, as_array, cast, line_of, make, ndarray, values_of, view, with_axes
from .np_creation import shape_from, zeros
from .np_dtypes import common_type
from .np_layout import fresh
from .np_reductions import axis_of
from .np_refusal import fail, refuse, strict


@strict
def reshape(a: Any, shape: Any) -> ndarray:
    array, shape = as_array(a), shape_from(shape)
    size = array.layout.size
    if shape.count(-1) == 1:
        shape = tuple([size // -math.prod(shape) if length == -1 else length for length in shape])
    if fresh(shape).size != size:
        fail(ValueError, f"cannot reshape array of size {size} into shape {shape}")
    layout = array.layout.reshaped(shape)
    return (
        view(array, layout) if layout else make([*values_of(array)], fresh(shape), array.cell_type)
    )


def flatten(array: ndarray) -> ndarray:
    return line_of(list(values_of(array)), array.cell_type)


@strict
def ravel(a: Any) -> ndarray:
    array = as_array(a)
    layout = array.layout.reshaped((array.layout.size,))
    return view(array, layout) if layout and layout.strides[0] in (0, 1) else flatten(array)


@strict
def transpose(a: Any, axes: Any = None) -> ndarray:
    array = with_axes(a)
    every = range(array.layout.ndim)
    order = every[::-1] if axes is None else [axis_of(array, axis) for axis in axes]
    if sorted(order) != list(every):
        refuse("these axes")
    return view(array, array.layout.transposed(tuple(order)))


@strict
def flip(a: Any, axis: Any = None) -> ndarray:
    array = with_axes(a)
    layout = array.layout
    for one in range(layout.ndim) if axis is None else [axis_of(array, axis)]:
        layout = layout.flipped(one)
    return view(array, layout)


@strict
def fliplr(a: Any) -> ndarray:
    array = with_axes(a)
    return view(array, array.layout.flipped(1))


@strict
def flipud(a: Any) -> ndarray:
    array = with_axes(a)
    return view(array, array.layout.flipped(0))


@strict
def rot90(a: Any, k: int = 1) -> ndarray:
    array = with_axes(a)
    layout = array.layout if array.layout.ndim == 2 else refuse("turning this array")
    for _ in range(index(k) % 4):
        layout = layout.flipped(1).transposed((1, 0))
    return view(array, layout)


@strict
def diagonal(a: Any, offset: int = 0) -> ndarray:
    array = with_axes(a)
    return view(array, array.layout.diagonal(index(offset)))


@strict
def diag(a: Any, k: int = 0) -> ndarray:
    array = with_axes(a)
    if array.layout.ndim == 2 or k != 0:
        return view(array, array.layout.diagonal(index(k)))
    (length,) = array.layout.shape
    made = zeros((length, length), array.cell_type)
    made.store[:: length + 1] = values_of(array)
    return made


@strict
def squeeze(a: Any) -> ndarray:
    array = with_axes(a)
    key = [0 if length == 1 else range(length) for length in array.layout.shape]
    return with_axes(view(array, array.layout.sliced(tuple(key))))


def parts_of(arrays: Any) -> list[ndarray]:
    is_list = type(arrays) is ndarray or isinstance(arrays, LISTS)
    return [as_array(one) for one in arrays] if is_list else refuse("joining these arrays")


@strict
def concatenate(arrays: Any, axis: Any = 0) -> ndarray:
    parts = parts_of(arrays)
    if axis is None:
        parts, axis = list(map(flatten, parts)), 0
    axis = axis_of(parts[0], axis)
    shapes = [part.layout.shape for part in parts]
    ((before, after),) = {(shape[:axis], shape[axis + 1 :]) for shape in shapes}
    cell_type = reduce(common_type, [part.cell_type for part in parts])
    if len({part.cell_type.name for part in parts}) > 2:
        refuse("joining many types")
    blocks, store = math.prod(before), []
    values = [cast(values_of(part), part.cell_type, cell_type) for part in parts]
    for block in range(blocks):
        for own in values:
            store += own[block * len(own) // blocks : (block + 1) * len(own) // blocks]
    shape = (*before, sum(shape[axis] for shape in shapes), *after)
    is_sure = all(part.layout.is_upright and 1 not in part.layout.shape for part in parts)
    return make(store, fresh(shape, is_sure), cell_type)


def with_shape(array: ndarray, shape: tuple[int, ...]) -> ndarray:
    return make(list(values_of(array)), fresh(shape, array.layout.is_upright), array.cell_type)


@strict
def vstack(arrays: Any) -> ndarray:
    parts = parts_of(arrays)
    return concatenate([one if one.ndim > 1 else with_shape(one, (1, one.size)) for one in parts])


@strict
def hstack(arrays: Any) -> ndarray:
    parts = [one if one.ndim else flatten(one) for one in parts_of(arrays)]
    return concatenate(parts, 0 if parts[0].ndim == 1 else 1)


@strict
def column_stack(arrays: Any) -> ndarray:
    parts = parts_of(arrays)
    return concatenate(
        [one if one.ndim > 1 else with_shape(one, (one.size, 1)) for one in parts], 1
    )


@strict
def stack(arrays: Any, axis: int = 0) -> ndarray:
    parts = parts_of(arrays)
    (shape,) = {part.layout.shape for part in parts}
    at = range(len(shape) + 1)[axis]
    return concatenate([with_shape(part, (*shape[:at], 1, *shape[at:])) for part in parts], at)


@strict
def append(arr: Any, values: Any, axis: Any = None) -> ndarray:
    return concatenate([arr, values], axis)


@strict
def delete(arr: Any, obj: Any, axis: Any = None) -> ndarray:
    array, places = with_axes(arr), as_array(obj)
    if axis is None:
        array, axis = flatten(array), 0
    if places.cell_type.kind != "i":
        refuse("deleting by these indices")
    axis = axis_of(array, axis)
    every = range(array.layout.shape[axis])
    gone = {every[at] for at in values_of(places)}
    return array[(slice(None),) * axis + ([at for at in every if at not in gone],)]
