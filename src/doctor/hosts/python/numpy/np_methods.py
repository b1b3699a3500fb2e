"""Gives arrays and scalars their methods, and refuses the others that numpy's have."""

from collections.abc import Iterator
from operator import attrgetter, index
from typing import Any

from . import np_indexing as indexing
from . import np_printing as printing
from . import np_reductions as reductions
from . import np_searching as searching
from . import np_shaping as shaping
from .np_array import as_array, make, ndarray, result_of, values_of, view
from .np_creation import array
from .np_dtypes import NUMERIC, dtype_named
from .np_layout import fresh
from .np_refusal import refuse, refuse_the_rest, strict
from .np_scalars import str_

OF_NUMPY = """
    T all any argmax argmin argpartition argsort astype base byteswap choose clip compress conj
    conjugate ctypes cumprod cumsum data device diagonal dot dump dumps fill flags flat flatten
    getfield imag itemset itemsize mT max mean min nbytes newbyteorder nonzero partition prod ptp
    put ravel real repeat reshape resize round searchsorted setfield setflags sort squeeze std
    strides sum swapaxes take to_device tobytes tofile tostring trace transpose var view
    __array__ __buffer__ __reduce_ex__
"""
OF_NUMBERS = """
    __divmod__ __rdivmod__ __lshift__ __rlshift__ __rshift__ __rrshift__ __matmul__ __rmatmul__
"""


def whole_number(key: Any) -> int:
    return index(key) if type(key) is not bool else refuse("a truth as an index")


class flatiter:
    """`array.flat`: the cells row by row, to loop over, read or write."""

    def __init__(self, whole: ndarray) -> None:
        layout = whole.layout
        self.line = view(whole, layout.view((layout.size,), range(layout.size)))
        self.cells = iter(self.line)

    def __iter__(self) -> Iterator[Any]:
        return self.cells

    def __next__(self) -> Any:
        return next(self.cells)

    def __len__(self) -> int:
        return len(self.line)

    @strict
    def __getitem__(self, key: Any) -> Any:
        self.cells = iter(self.line)
        if type(key) is slice or (type(key) is list and bool not in map(type, key)):
            return self.line[key].copy()
        return self.line[whole_number(key)]

    @strict
    def __setitem__(self, key: Any, value: Any) -> None:
        self.cells = iter(self.line)
        self.line[whole_number(key)] = value


def copy(original: ndarray, *given: Any, **keywords: Any) -> ndarray:
    if given or keywords:
        refuse("a copy in another order")
    layout = original.layout
    return make([*layout.read(original.store)], fresh(layout.shape), original.cell_type)


@strict
def astype(original: Any, dtype: Any) -> Any:
    if type(original) is ndarray:
        return array(original, dtype_named(dtype))
    made = as_array(as_array(original), dtype_named(dtype))
    return result_of(made.store, made.layout, made.cell_type)


@strict
def item(whole: ndarray, *key: Any) -> Any:
    key = key[0] if len(key) == 1 else key
    if not isinstance(key, tuple):
        return values_of(whole)[whole_number(key)]
    if not key:
        (value,) = values_of(whole)
        return value
    places = [range(length)[whole_number(at)] for length, at in zip(whole.shape, key, strict=True)]
    return whole.store[whole.layout.sliced(tuple(places)).places[0]]


@strict
def fill(whole: ndarray, value: Any) -> None:
    value = whole.cell_type.fit(value)
    for place in whole.layout.places:
        indexing.put(whole, [place], (), value)


@strict
def sort(whole: ndarray) -> None:
    whole[:] = searching.sort(whole)


@strict
def set_shape(whole: ndarray, shape: Any) -> None:
    shaped = shaping.reshape(whole, shape)
    whole.layout = shaped.layout if shaped.store is whole.store else refuse("setting this shape")


def spread(function: Any) -> Any:
    """A method that takes a shape either as a tuple or as several numbers."""
    return strict(lambda whole, *given: function(whole, *([given] if len(given) > 1 else given)))


def shown(whole: ndarray, spec: str) -> str:
    return str(whole) if not spec else refuse("formatting an array")


REDUCTIONS = {"all": reductions.all_of, "any": reductions.any_of, "sum": reductions.sum_of}
REDUCTIONS |= {"max": reductions.max_of, "min": reductions.min_of, "astype": astype}
METHODS = REDUCTIONS | {
    "__getitem__": indexing.read,
    "__setitem__": indexing.write,
    "__iter__": indexing.iterate,
    "__str__": printing.as_text,
    "__repr__": printing.as_code,
    "__format__": shown,
    "__matmul__": reductions.dot,
    "shape": property(attrgetter("layout.shape"), set_shape),
    "T": property(shaping.transpose),
    "flat": property(flatiter, lambda *_: refuse("setting flat")),
    "dtype": property(attrgetter("cell_type"), lambda *_: refuse("setting a dtype")),
    "size": property(attrgetter("layout.size")),
    "ndim": property(attrgetter("layout.ndim")),
    "copy": copy,
    "item": item,
    "fill": fill,
    "sort": sort,
    "tobytes": printing.as_bytes,
    # Removed from numpy, but found in programs that were written before.
    "tostring": printing.as_bytes,
    "flatten": strict(shaping.flatten),
    "reshape": spread(shaping.reshape),
    "transpose": spread(shaping.transpose),
}
for module, names in (
    (reductions, "argmax argmin dot mean prod trace"),
    (searching, "argsort nonzero"),
    (shaping, "diagonal ravel squeeze"),
):
    METHODS |= {name: getattr(module, name) for name in names.split()}

for name, method in METHODS.items():
    setattr(ndarray, name, method)
refuse_the_rest(ndarray, OF_NUMPY + OF_NUMBERS + "__int__ __float__ __index__ __delitem__")
for kind in [one.type for one in NUMERIC]:
    for name, method in REDUCTIONS.items():
        setattr(kind, name, method)
    refuse_the_rest(kind, OF_NUMPY + OF_NUMBERS)
    if not hasattr(kind, "is_integer"):
        refuse_the_rest(kind, "is_integer bit_count numerator denominator as_integer_ratio")
refuse_the_rest(str_, OF_NUMPY.replace(" partition ", " "))
refuse_the_rest(flatiter, "base coords copy index __eq__ __ne__ __lt__ __le__ __gt__ __ge__")
