"""The types of cell: what each makes of a value, and which one results when two meet."""

import re
import struct
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from .np_refusal import fail, refuse, refuse_the_rest, strict
from .np_scalars import FALSE, INTEGERS, TRUE, Boxes, bool_, float32, float64, generic, str_

SIMPLE = (bool, int, float, str, type(None))


def native_of(value: Any) -> Any:
    """A scalar of numpy's, or a member of an IntEnum, as a plain value of Python's."""
    if type(value) in SIMPLE:
        return value
    if isinstance(value, generic):
        return value.native
    return int(value) if isinstance(value, int) else refuse(f"a {type(value).__name__} in a cell")


def parsed(kind: type, text: str) -> Any:
    try:
        return kind(text)
    except ValueError as error:
        fail(ValueError, str(error))


class dtype:
    """There is one of each. Its `box` makes a stored value into the scalar that a program sees."""

    def __new__(cls, wanted: Any) -> "dtype":
        return dtype_named(wanted)

    @classmethod
    def define(cls, name: str, kind: str, itemsize: int, scalar: type, box: Callable) -> "dtype":
        made = object.__new__(cls)
        made.name, made.kind, made.itemsize, made.type, made.box = name, kind, itemsize, scalar, box
        made.least = -(256**itemsize) // 2 if kind == "i" else 0
        made.most = made.least + 256**itemsize - 1 if kind in "iu" else 0
        return made

    def fit(self, value: Any) -> Any:
        """The value as a cell of this type stores it."""
        kind = self.kind
        if kind == "O":
            return value
        if kind == "U":
            is_plain = type(value) in SIMPLE or isinstance(value, generic)
            text = str(value) if is_plain else refuse(f"a {type(value).__name__} as text")
            return text[: self.itemsize // 4] if "\0" not in text else refuse("a NUL in a cell")
        value = native_of(value)
        if kind == "b":
            return bool(value)
        if kind == "f":
            value = "nan" if value is None else value
            value = parsed(float, value) if type(value) is str else float(value)
            is_exact = self.itemsize == 8 or struct.unpack("f", struct.pack("f", value))[0] == value
            return value if is_exact else refuse("rounding to float32")
        value = parsed(int, value) if type(value) is str else int(value)
        return value if self.least <= value <= self.most else refuse(f"overflow of {self.name}")

    def __eq__(self, other: object) -> bool:
        return self is dtype_named(other)

    __hash__ = object.__hash__

    def __deepcopy__(self, _: object) -> "dtype":
        return self

    def __str__(self) -> str:
        return f"<U{self.itemsize // 4}" if self.kind == "U" else self.name

    def __repr__(self) -> str:
        return f"dtype('{'O' if self.kind == 'O' else self}')"


refuse_the_rest(dtype, "base byteorder char descr fields names ndim num shape str __lt__ __gt__")


@cache
def text_type(length: int) -> dtype:
    """With a length of 0, it is to be as long as the texts that it is made from."""
    return dtype.define(f"str{32 * length or ''}", "U", 4 * length, str_, str_)


BOOL = dtype.define("bool", "b", 1, bool_, (FALSE, TRUE).__getitem__)
FLOAT32 = dtype.define("float32", "f", 4, float32, float32.holding)
FLOAT = dtype.define("float64", "f", 8, float64, float64)
OBJECT = dtype.define("object", "O", 8, object, lambda value: value)
NUMERIC = [BOOL, FLOAT32, FLOAT] + [
    dtype.define(name, name[0], int(name.lstrip("uint")) // 8, scalar, Boxes(scalar).__getitem__)
    for name, scalar in INTEGERS.items()
]
NAMED: dict[Any, dtype] = {}
for one in NUMERIC:
    one.type.dtype = NAMED[one.type] = NAMED[one.name] = NAMED[f"{one.kind}{one.itemsize}"] = one
str_.dtype = property(lambda text: text_type(len(text)))
INT = NAMED["int64"]
OF_PYTHON = {bool: BOOL, int: INT, float: FLOAT}
NAMED |= OF_PYTHON | {"int": INT, "float": FLOAT, "d": FLOAT, "f": FLOAT32, "i": NAMED["int32"]}
NAMED |= {None: FLOAT, "b": NAMED["int8"]} | dict.fromkeys([object, "object", "O"], OBJECT)
NAMED |= dict.fromkeys([str, str_, "str", "U"], text_type(0))


@strict
def dtype_named(wanted: Any) -> dtype:
    if type(wanted) is dtype:
        return wanted
    if found := NAMED.get(wanted):
        return found
    if isinstance(wanted, str):
        return text_type(int(re.fullmatch(r"[<|=]?U(\d{1,3})", wanted)[1]))
    # A class of the program's own, such as an enumeration, stands for `object`.
    is_own = isinstance(wanted, type) and wanted.__module__.startswith("program_")
    return OBJECT if is_own else refuse(f"the dtype {wanted}")


def length_as_text(one: dtype) -> int:
    return (
        one.itemsize // 4 if one.kind == "U" else {"bool": 5, "int64": 21, "float64": 32}[one.name]
    )


@cache
def common_type(a: dtype, b: dtype) -> dtype:
    if a is b:
        return a
    low, high = sorted((a, b), key=lambda one: ("buifUO".index(one.kind), one.itemsize))
    if high.kind == "U":
        return text_type(max(length_as_text(low), length_as_text(high)))
    if high is OBJECT or low is BOOL or low.kind == high.kind or low.itemsize < high.itemsize:
        return high
    return FLOAT if high.kind == "f" or low.itemsize == 8 else NAMED[f"i{2 * low.itemsize}"]


def defines(kind: type, *names: str) -> bool:
    """`hasattr` would also find what an enumeration has as a class."""
    return any(name in vars(base) for base in kind.__mro__ for name in names)


def dtype_of_class(kind: type) -> dtype:
    if issubclass(kind, (str, generic)) or kind in OF_PYTHON:
        return NAMED[kind]
    if issubclass(kind, int):
        return INT
    is_opaque = kind is not complex and not defines(kind, "__len__", "__iter__", "__float__")
    return OBJECT if is_opaque else refuse(f"an array of {kind.__name__}")


def dtype_holding(values: Iterable[Any]) -> dtype:
    """The type that numpy chooses for an array of these values."""
    found = None
    for kind in dict.fromkeys(map(type, values)):
        one = dtype_of_class(kind)
        if one.kind == "U":
            one = text_type(max(1, *[len(value) for value in values if type(value) is kind]))
        found = one if found is None else common_type(found, one)
    return FLOAT if found is None else found
