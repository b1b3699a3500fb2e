"""Reading and writing with square brackets. The commonest keys take a short way."""

from collections.abc import Iterator
from itertools import compress
from operator import index
from typing import Any

from .np_array import LISTS, as_array, cast, make, ndarray, new, result_of, values_of, view
from .np_dtypes import BOOL, FLOAT, INT, OBJECT
from .np_layout import Layout, common_shape, fresh, steps_of, stretcher, sums_of
from .np_refusal import fail, refuse, strict
from .np_scalars import int64, integer, str_
from .np_searching import nonzero

ALL = slice(None)
WHOLE = {int, int64}


def place_on(length: int, at: int) -> int:
    if not -length <= at < length:
        fail(IndexError, f"index {at} is out of bounds for an axis with size {length}")
    return at % length


def part_of_key(part: Any) -> Any:
    if part is None or part is ... or type(part) in (int, slice):
        return part
    if isinstance(part, (int, integer)) and type(part) is not bool:
        return index(part)
    if type(part) is ndarray or isinstance(part, LISTS):
        array = as_array(part)
        if type(part) is not ndarray and array.layout.size == 0:
            return as_array(part, INT)
        if array.cell_type.kind in "biu":
            return array
    elif not isinstance(part, (float, str, str_)):
        refuse(f"a {type(part).__name__} as an index")
    fail(IndexError, "only integers, slices and integer or boolean arrays are valid indices")


def spelled_out(layout: Layout, key: Any) -> list:
    """For each axis a number, a range or an array of numbers, with None where one is added."""
    parts = [part_of_key(part) for part in (key if isinstance(key, tuple) else (key,))]
    is_mask = [type(part) is ndarray and part.cell_type is BOOL for part in parts]
    spare = layout.ndim - sum(
        part.layout.ndim if masks else part is not None and part is not ...
        for part, masks in zip(parts, is_mask, strict=True)
    )
    if spare < 0:
        fail(IndexError, f"too many indices for array: array is {layout.ndim}-dimensional")
    dots = sum(part is ... for part in parts)
    if dots > 1 or (dots and not spare and len(parts) > 1):
        refuse("an ellipsis that stands for no axis")
    found, lengths = [], list(layout.shape)
    for part, masks in zip(parts, is_mask, strict=True):
        if masks:
            if tuple(lengths[: part.layout.ndim]) != part.layout.shape:
                refuse("a mask of another shape")
            found += nonzero(part)
            del lengths[: part.layout.ndim]
        elif part is ...:
            found += [range(lengths.pop(0)) for _ in range(spare)]
        elif part is None:
            found.append(None)
        elif type(part) is int:
            found.append(place_on(lengths.pop(0), part))
        else:
            length = lengths.pop(0)
            found.append(range(length)[part] if type(part) is slice else part)
    return found + [range(length) for length in lengths]


def picked(layout: Layout, parts: list) -> tuple[list[int], Layout]:
    """The places that a key with arrays in it picks, and the layout of a copy of them."""
    if any(part is None for part in parts):
        refuse("a new axis beside an array of indices")
    steps = steps_of(layout.shape)
    axes = [axis for axis, part in enumerate(parts) if type(part) is not range]
    arrays = [as_array(parts[axis]) for axis in axes]
    shape = common_shape(*[array.layout.shape for array in arrays])
    offsets = [
        [place_on(layout.shape[axis], at) * steps[axis] for at in stretched]
        for axis, array in zip(axes, arrays, strict=True)
        for stretched in [stretcher(array.layout.shape, shape)(values_of(array))]
    ]
    sliced = [axis for axis in range(layout.ndim) if axis not in axes]
    if any(len(one) == 0 for one in [*offsets, *[parts[axis] for axis in sliced]]):
        # Versions of numpy differ on a bad index when nothing is picked.
        for axis, array in zip(axes, arrays, strict=True):
            if not all(-layout.shape[axis] <= at < layout.shape[axis] for at in values_of(array)):
                refuse("a bad index that picks nothing")
    lists = [[at * steps[axis] for at in parts[axis]] for axis in sliced]
    lengths = list(map(len, lists))
    # The picked axes stay where they were if they are side by side, and otherwise go first.
    first = axes[0] if axes[-1] - axes[0] < len(axes) else 0
    lists.insert(first, list(map(sum, zip(*offsets, strict=True))))
    lengths[first:first] = shape
    is_sure = not sliced and all(array.layout.is_upright for array in arrays)
    return [layout.places[at] for at in sums_of(lists)], fresh(tuple(lengths), is_sure)


def is_whole_mask(key: Any, layout: Layout) -> bool:
    return type(key) is ndarray and key.cell_type is BOOL and key.layout.shape == layout.shape


@strict
def read_any(array: ndarray, key: Any) -> Any:
    layout, store = array.layout, array.store
    layout.learn_lines()
    if is_whole_mask(key, layout):
        cells = list(compress(layout.read(store), values_of(key)))
        return make(cells, fresh((len(cells),)), array.cell_type)
    if layout.ndim == 1 and type(key) is slice:
        return view(array, layout.sliced((range(layout.size)[key],)))
    if layout.ndim == 1 and type(key) is list and set(map(type, key)) == {int}:
        cells = [store[layout.places[place_on(layout.size, at)]] for at in key]
        return make(cells, fresh((len(cells),)), array.cell_type)
    parts = spelled_out(layout, key)
    if ndarray in map(type, parts):
        places, result = picked(layout, parts)
        return result_of([store[place] for place in places], result, array.cell_type)
    found = layout.sliced(tuple(parts))
    return view(array, found) if found.ndim else array.cell_type.box(store[found.places[0]])


def read(array: ndarray, key: Any) -> Any:
    layout = array.layout
    try:
        if type(key) is int or type(key) is int64:
            if layout.ndim == 1:
                return array.cell_type.box(array.store[layout.places[key]])
            line = layout.rows[key]
        elif type(key) is tuple and layout.ndim == 2:
            row, column = key
            if type(row) in WHOLE:
                line = layout.rows[row]
                if type(column) in WHOLE:
                    return array.cell_type.box(array.store[line.places[column]])
                line = line if type(column) is slice and column == ALL else None
            else:
                is_column = type(row) is slice and row == ALL and type(column) in WHOLE
                line = layout.columns[column] if is_column else None
        else:
            line = None
    except (IndexError, ValueError):
        line = None
    if line is None:
        return read_any(array, key)
    # This is `view`, written out because most reads of a board end here.
    made = new(ndarray)
    made.store = array.store
    made.layout = line
    made.cell_type = array.cell_type
    return made


def put(array: ndarray, places: Any, shape: tuple[int, ...], value: Any) -> None:
    """Stores a value, repeated as needed, in some places that have a shape."""
    if not array.layout.is_writable:
        refuse("writing to a diagonal")
    if not shape:
        values = [array.cell_type.fit(value)]
    elif type(value) is ndarray:
        own_places = value.layout.places if value.store is array.store else ()
        if own_places != places and not set(own_places).isdisjoint(places):
            refuse("writing over the cells that are being copied")
        own = cast(values_of(value), value.cell_type, array.cell_type)
        values = stretcher(value.layout.shape, shape)(own)
    else:
        given = as_array(value, array.cell_type)
        values = stretcher(given.layout.shape, shape)(given.store)
    for place, one in zip(places, values, strict=True):
        array.store[place] = one


@strict
def write_any(array: ndarray, key: Any, value: Any) -> None:
    layout = array.layout
    layout.learn_lines()
    if not layout.is_writable:
        refuse("writing to a diagonal")
    parts = spelled_out(layout, key)
    is_picked = ndarray in map(type, parts)
    if not is_picked and not (target := layout.sliced(tuple(parts))).ndim:
        return put(array, target.places, (), value)
    try:
        places, target = picked(layout, parts) if is_picked else (target.places, target)
        put(array, places, target.shape, value)
    except (IndexError, ValueError):
        # numpy may have written some of the cells by then, or have met another error first.
        refuse("an error in writing several cells")


def write(array: ndarray, key: Any, value: Any) -> None:
    layout, cell_type = array.layout, array.cell_type
    try:
        if type(key) is tuple and layout.ndim == 2:
            row, column = key
            is_cell = type(row) in WHOLE and type(column) in WHOLE
            place = layout.rows[row].places[column] if is_cell else None
        else:
            place = layout.places[key] if type(key) in WHOLE and layout.ndim == 1 else None
    except (IndexError, ValueError):
        place = None
    if place is None or not layout.is_writable:
        write_any(array, key, value)
    elif type(value) is int and cell_type is FLOAT and -100 < value < 100:
        array.store[place] = value + 0.0
    elif cell_type is OBJECT or (type(value) is int and cell_type.least <= value < cell_type.most):
        array.store[place] = value
    else:
        array.store[place] = fitted(cell_type, value)


@strict
def fitted(cell_type: Any, value: Any) -> Any:
    return cell_type.fit(value)


def iterate(array: ndarray) -> Iterator[Any]:
    """A cell is read only when it is reached, since the loop may have changed it."""
    layout, store, cell_type = array.layout, array.store, array.cell_type
    if layout.ndim == 1:
        return map(cell_type.box, map(store.__getitem__, layout.places))
    layout.learn_lines()
    return iter([make(store, row, cell_type) for row in layout.rows])
