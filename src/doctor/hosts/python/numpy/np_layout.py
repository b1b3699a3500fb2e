"""
Where the cells of an array are, in the list that it shares with its views. A search takes the same
few views millions of times, so each layout is made once, and remembers those that come from it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from operator import itemgetter
from typing import Any

from .np_refusal import refuse

Shape = tuple[int, ...]
MOST_CELLS = 200_000
remembered = lru_cache(maxsize=20_000)


def reader_of(places: Sequence[int]) -> Callable[[Sequence], tuple]:
    if len(places) > 1:
        return itemgetter(*places)
    return (lambda store: (store[places[0]],)) if places else lambda _: ()


def steps_of(shape: Shape) -> list[int]:
    """How far apart the neighbours on each axis are, when the cells are listed row by row."""
    return [prod(shape[axis + 1 :]) for axis in range(len(shape))]


def sums_of(offsets: Sequence[Sequence[int]]) -> list[int]:
    return list(map(sum, product(*offsets)))


class Layout:
    """
    `places` lists the cells row by row, and `read` takes them from a store. Where real numpy may
    have put them in memory in another order, `is_sure` is false.
    """

    def __init__(self, shape: Shape, places: Shape, is_sure: bool, is_writable: bool) -> None:
        self.shape, self.places = shape, places
        self.is_sure, self.is_writable = is_sure, is_writable
        self.ndim, self.size = len(shape), len(places)
        self.read = reader_of(places)
        # Filled in by `learn_lines`, for the quickest kinds of index.
        self.rows: Sequence[Layout] = ()
        self.columns: Sequence[Layout] = ()
        self.strides = [
            places[step] - places[0] if length > 1 and places else 0
            for length, step in zip(shape, steps_of(shape), strict=True)
        ]
        gaps = [abs(stride) for stride in self.strides if stride]
        # Whether numpy is known to lay out a result of this array row by row.
        self.is_upright = len(gaps) < 2 or (is_sure and gaps == sorted(gaps, reverse=True))

    def learn_lines(self) -> None:
        if self.ndim > 1 and not self.rows:
            self.rows = [self.sliced((row,)) for row in range(self.shape[0])]
            if self.ndim == 2:
                self.columns = [
                    self.sliced((range(self.shape[0]), at)) for at in range(self.shape[1])
                ]

    def view(self, shape: Shape, picks: Sequence[int], is_writable: bool = True) -> "Layout":
        """`picks` counts through this layout's own cells."""
        places = tuple([self.places[at] for at in picks])
        return layout_of(shape, places, self.is_sure, self.is_writable and is_writable)

    @remembered
    def sliced(self, key: tuple[int | range | None, ...]) -> "Layout":
        """A number takes one place on its axis, a range takes several, and None adds an axis."""
        taken = [part for part in key if part is not None]
        rest = [range(length) for length in self.shape[len(taken) :]]
        shape = [
            1 if part is None else len(part) for part in (*key, *rest) if type(part) is not int
        ]
        offsets = [
            [at * step for at in ([part] if type(part) is int else part)]
            for part, step in zip(taken + rest, steps_of(self.shape), strict=True)
        ]
        return self.view(tuple(shape), sums_of(offsets))

    @remembered
    def transposed(self, axes: Shape) -> "Layout":
        steps = steps_of(self.shape)
        offsets = [[at * steps[axis] for at in range(self.shape[axis])] for axis in axes]
        return self.view(tuple([self.shape[axis] for axis in axes]), sums_of(offsets))

    @remembered
    def flipped(self, axis: int) -> "Layout":
        key = [range(length) for length in self.shape]
        key[axis] = key[axis][::-1]
        return self.sliced(tuple(key))

    @remembered
    def diagonal(self, offset: int) -> "Layout":
        height, width = self.shape
        picks = [row * width + row + offset for row in range(height) if 0 <= row + offset < width]
        return self.view((len(picks),), picks, is_writable=False)

    @remembered
    def reshaped(self, shape: Shape) -> "Layout | None":
        """None if the cells are not evenly spaced in that shape, for then numpy copies them."""
        if not self.is_sure:
            refuse("reshaping an array whose order in memory is not known")
        found = self.view(shape, range(self.size))
        axes = zip(shape, found.strides, strict=True)
        even = sums_of([[at * stride for at in range(length)] for length, stride in axes])
        return found if [place - self.places[0] for place in self.places] == even else None

    @remembered
    def lanes(self, axis: int) -> "tuple[list[Callable], Layout]":
        """A reader for each line of cells along an axis, and the layout for a result from each."""
        others = [one for one in range(self.ndim) if one != axis]
        places, length = self.transposed((*others, axis)).places, self.shape[axis]
        result = fresh(tuple([self.shape[one] for one in others]), self.is_upright)
        lanes = [places[at * length : (at + 1) * length] for at in range(result.size)]
        return list(map(reader_of, lanes)), result


layout_of = remembered(Layout)


@remembered
def fresh(shape: Shape, is_sure: bool = True) -> Layout:
    """The layout of an array that has a store of its own."""
    if prod(shape) > MOST_CELLS or min(shape, default=0) < 0:
        refuse(f"an array of shape {shape}")
    is_line = sum(length > 1 for length in shape) < 2
    return layout_of(shape, tuple(range(prod(shape))), is_sure or is_line, True)


@remembered
def common_shape(*shapes: Shape) -> Shape:
    ndim = max(map(len, shapes))
    padded = [(1,) * (ndim - len(shape)) + shape for shape in shapes]
    lengths = [set(axis) - {1} or {1} for axis in zip(*padded, strict=True)]
    if any(len(axis) > 1 for axis in lengths):
        refuse(f"broadcasting {shapes}")
    return tuple([axis.pop() for axis in lengths])


@remembered
def stretcher(shape: Shape, wanted: Shape) -> Callable[[Sequence], Any]:
    """Repeats the values of one shape to fill a larger one, which numpy calls broadcasting."""
    if common_shape(shape, wanted) != wanted or prod(wanted) > MOST_CELLS:
        refuse(f"broadcasting {shape} to {wanted}")
    shape = (1,) * (len(wanted) - len(shape)) + shape
    axes = zip(shape, wanted, steps_of(shape), strict=True)
    return reader_of(sums_of([[at % own * step for at in range(full)] for own, full, step in axes]))
