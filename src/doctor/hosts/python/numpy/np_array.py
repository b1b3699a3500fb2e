"""The array, and how other values become one. np_methods.py adds most of its methods."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import chain
from typing import Any

from .np_dtypes import INT, OBJECT, OF_PYTHON, common_type, defines, dtype, dtype_holding
from .np_layout import Layout, Shape, fresh
from .np_refusal import fail, refuse
from .np_scalars import generic
from .stand_ins import StandIn

new = object.__new__
LISTS = (list, tuple, range)
NOT_NESTED = {int, float, bool, str}


class ndarray:
    """`store` is a list of Python's own values, which the array's views share."""

    __slots__ = ("store", "layout", "cell_type")
    __hash__ = None

    def __new__(cls, *_: object, **__: object) -> "ndarray":
        refuse("ndarray()")

    def __init_subclass__(cls) -> None:
        refuse("a subclass of ndarray")

    def __class_getitem__(cls, _: object) -> type:
        return cls

    def __len__(self) -> int:
        return self.layout.shape[0]

    def __bool__(self) -> bool:
        if self.layout.size > 1:
            fail(ValueError, "The truth value of an array with more than one element is ambiguous.")
        # Versions of numpy differ on an empty one.
        return bool(values_of(self)[0]) if self.layout.size else refuse("the truth of no cells")

    def __copy__(self) -> "ndarray":
        return like(self, list(values_of(self)), self.cell_type)

    def __deepcopy__(self, memo: dict) -> "ndarray":
        cells = list(self.layout.read(self.store))
        return like(
            self, deepcopy(cells, memo) if self.cell_type is OBJECT else cells, self.cell_type
        )

    def tolist(self) -> list:
        return nested(list(values_of(self)), self.layout.shape)

    @property
    def __dict__(self) -> dict[str, list]:
        """The tracer looks for a board among an object's fields, and so finds this one."""
        return {"cells": self.tolist()}


def make(store: list, layout: Layout, cell_type: dtype) -> ndarray:
    made = new(ndarray)
    made.store = store
    made.layout = layout
    made.cell_type = cell_type
    return made


def view(array: ndarray, layout: Layout) -> ndarray:
    return make(array.store, layout, array.cell_type)


def like(array: ndarray, store: list, cell_type: dtype) -> ndarray:
    """A new array with a value for each cell of another."""
    return make(store, fresh(array.layout.shape, array.layout.is_upright), cell_type)


def line_of(store: list, cell_type: dtype) -> ndarray:
    return make(store, fresh((len(store),)), cell_type)


def result_of(store: list, layout: Layout, cell_type: dtype) -> Any:
    """A result without axes is a scalar."""
    return make(store, layout, cell_type) if layout.ndim else cell_type.box(store[0])


def values_of(array: ndarray) -> tuple:
    return array.layout.read(array.store)


def nested(values: list, shape: Shape) -> list:
    if len(shape) < 2:
        return values
    step = len(values) // (shape[0] or 1)
    return [nested(values[row * step : (row + 1) * step], shape[1:]) for row in range(shape[0])]


def cast(values: Sequence, old: dtype, wanted: dtype) -> Sequence:
    if old is wanted or wanted is OBJECT:
        return values
    return list(map(wanted.fit, map(old.box, values) if wanted.kind == "U" else values))


def leaves_of(value: Any, keeps_types: bool) -> tuple[list, Shape]:
    """The values in nested lists, and their shape. Those from an array may come as its scalars."""
    level, shape = [value], ()
    while not NOT_NESTED.issuperset(map(type, level)):
        rows = [one for one in level if type(one) is ndarray or isinstance(one, LISTS)]
        if not rows:
            break
        if len(rows) < len(level) or len(set(map(len, rows))) > 1 or len(shape) > 8:
            refuse("rows of different lengths")
        shape += (len(rows[0]),)
        if shape[-1] == 0 and ndarray in map(type, rows):
            are_plain = all(type(one) is ndarray and one.ndim == 1 for one in rows)
            if not are_plain or len(shape) > 2:
                refuse("a list of empty arrays")
        if not keeps_types:
            rows = [one.tolist() if type(one) is ndarray else one for one in rows]
        level = list(chain.from_iterable(rows))
    return level, shape


def arrays_in(value: Any) -> list[ndarray]:
    if type(value) is ndarray:
        return [value]
    is_flat = not isinstance(value, LISTS) or NOT_NESTED.issuperset(map(type, value))
    return [] if is_flat else [array for one in value for array in arrays_in(one)]


def may_be_row(kind: type) -> bool:
    return defines(kind, "__getitem__") and not issubclass(kind, (str, dict, generic, StandIn))


def plain_array(items: list) -> ndarray | None:
    """The short way, for a list or a list of equal lists whose values are all of one plain type."""
    shape, kinds = (len(items),), {*map(type, items)}
    if kinds == {list} and len({*map(len, items)}) == 1:
        shape, items = (len(items), len(items[0])), [*chain(*items)]
        kinds = {*map(type, items)}
    cell_type = OF_PYTHON.get(kinds.pop()) if len(kinds) == 1 else None
    if cell_type is None or (
        cell_type is INT and not INT.least <= min(items) <= max(items) <= INT.most
    ):
        return None
    return make([*items], fresh(shape), cell_type)


def as_array(value: Any, wanted: dtype | None = None) -> ndarray:
    """An array is not copied if it need not be. A single value gives an array without axes."""
    if type(value) is ndarray:
        old = value.cell_type
        if wanted is None or wanted is old or (wanted.itemsize == 0 and old.kind == "U"):
            return value
        if wanted.itemsize == 0:
            is_mixed = old is OBJECT
            texts = ["", *map(str, values_of(value))]
            wanted = dtype_holding(texts) if is_mixed else common_type(old, wanted)
        return like(value, list(cast(values_of(value), old, wanted)), wanted)
    if wanted is None and type(value) is list and (found := plain_array(value)) is not None:
        return found
    leaves, shape = leaves_of(value, wanted is not OBJECT)
    if wanted is OBJECT and any(map(may_be_row, set(map(type, leaves)))):
        refuse("an array of sequences")
    if wanted is None or wanted.itemsize == 0:
        wanted = dtype_for(value, leaves, as_text=wanted is not None)
        if wanted is OBJECT:
            leaves, _ = leaves_of(value, keeps_types=False)
    return make(list(map(wanted.fit, leaves)), fresh(shape), wanted)


def dtype_for(value: Any, leaves: list, as_text: bool) -> dtype:
    found = dtype_holding(([str(leaf) for leaf in leaves] or [""]) if as_text else leaves)
    # An array among the rows has a say through its type, whatever its cells hold.
    arrays = arrays_in(value)
    if arrays and not (leaves or as_text):
        found = arrays[0].cell_type
    for array in arrays:
        found = common_type(found, array.cell_type)
    return refuse("objects as text") if as_text and found is OBJECT else found


def with_axes(value: Any) -> ndarray:
    """As `as_array`, for where an array without axes would reach the program."""
    array = value if type(value) is ndarray else as_array(value)
    return array if array.layout.ndim else refuse("an array without axes")
