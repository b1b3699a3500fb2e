"""`numpy.nditer`, for a loop that only reads. It gives each cell as an array without axes."""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from .np_arithmetic import compare
from .np_array import ndarray, with_axes
from .np_methods import OF_NUMPY
from .np_refusal import refuse, refuse_the_rest, strict


class Cell:
    """It compares and converts as its scalar does."""

    __slots__ = ("array", "place")

    def __init__(self, array: ndarray, place: int) -> None:
        self.array, self.place = array, place

    def item(self) -> Any:
        return self.array.store[self.place]


def scalar_of(value: Any) -> Any:
    return value.array.cell_type.box(value.item()) if type(value) is Cell else value


def through_scalar(function: Callable) -> Callable:
    return lambda *given: function(*map(scalar_of, given))


for name in ("eq", "ne", "lt", "le", "gt", "ge"):
    setattr(Cell, f"__{name}__", through_scalar(partial(compare, getattr(operator, name))))
for kind in (bool, int, float, str):
    setattr(Cell, f"__{kind.__name__}__", through_scalar(kind))
USES = "hash index repr format len iter getitem setitem neg abs invert round".split()
OPERATORS = "add sub mul truediv floordiv mod pow and or xor".split()
SPECIAL = [f"__{name}__" for name in (*USES, *OPERATORS, *[f"r{one}" for one in OPERATORS])]
refuse_the_rest(Cell, f"{OF_NUMPY} copy dtype ndim shape size tolist {' '.join(SPECIAL)}")


@strict
def nditer(op: Any) -> Iterator[Cell]:
    array = with_axes(op) if type(op) is ndarray else refuse("nditer of several arrays")
    layout = array.layout
    # numpy goes through the cells in their order in memory.
    is_in_order = layout.is_sure and list(layout.places) == sorted(layout.places)
    if not is_in_order or layout.size == 0 or array.cell_type.kind in "UO":
        refuse("nditer of this array")
    return iter([Cell(array, place) for place in layout.places])
