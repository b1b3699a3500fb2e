"""What a program gets when it reads one cell. np_operators.py adds the arithmetic."""

import math
from typing import Any, NoReturn

from .np_refusal import fail, refuse, strict

MOST_KEPT = 4096


class generic:
    """`native` is the value as one of Python's own. np_dtypes.py gives each class its `dtype`."""

    __slots__ = ()
    shape, ndim, size = (), 0, 1

    def item(self, *key: object) -> Any:
        return refuse("an index into a scalar") if key else self.native

    tolist = item

    def copy(self, _memo: object = None) -> Any:
        return self

    __copy__ = __deepcopy__ = copy

    def __repr__(self) -> str:
        return f"np.{type(self).__name__}({self.native!r})"


class Numeric(generic):
    """A number or a truth."""

    __slots__ = ()
    __iter__ = None

    def __getitem__(self, key: object) -> NoReturn:
        if type(key) is not int:
            refuse("an index into a scalar")
        fail(IndexError, "invalid index to scalar variable.")


class number(Numeric):
    __slots__ = ()


class Boxed(Numeric):
    """
    A number that is no subclass of Python's, just as in numpy. The busiest special methods are
    slots that hold those of the native value, so that no Python code runs for them.
    """

    __slots__ = ("native", "__bool__", "__hash__", "__int__", "__float__")

    @strict
    def __new__(cls, value: Any = 0) -> Any:
        return cls.dtype.box(cls.dtype.fit(value))

    @classmethod
    def holding(cls, value: Any) -> Any:
        made = object.__new__(cls)
        made.native, made.__bool__, made.__hash__ = value, value.__bool__, value.__hash__
        made.__int__, made.__float__ = value.__int__, value.__float__
        if issubclass(cls, integer):
            made.__index__ = value.__index__
        return made

    def __str__(self) -> str:
        return str(self.native)

    def __format__(self, spec: str) -> str:
        return format(self.native, spec) if spec else str(self)


class bool_(Boxed):
    __slots__ = ()

    def __repr__(self) -> str:
        return f"np.{self.native}_"


class integer(Boxed, number):
    __slots__ = ("__index__",)

    def __round__(self, digits: int | None = None) -> int:
        return self.native if digits is None else refuse("round")


class floating(number):
    __slots__ = ()

    def __round__(self, digits: int | None = None) -> Any:
        if digits is None:
            return round(self.native)
        # numpy rounds a fraction in another way than Python.
        is_whole = digits >= 0 and digits < 9 and abs(self.native) < 1e6 and self.native % 1 == 0
        return self if is_whole or math.isinf(self.native) else refuse("round")


class float32(Boxed, floating):
    __slots__ = ()

    def __str__(self) -> str:
        text = str(self.native)
        return text if len(text) < 8 else refuse("the digits of a float32")

    def __repr__(self) -> str:
        return f"np.float32({self})"


class float64(floating, float):
    __slots__ = ()
    native = float.real
    __hash__ = float.__hash__
    __str__ = float.__repr__


class str_(generic, str):
    __slots__ = ()
    native = property(str.__str__)
    __str__ = str.__str__


class Boxes(dict):
    """The scalars of one whole type, each made once."""

    def __init__(self, kind: type[Boxed]) -> None:
        self.kind = kind

    def __missing__(self, value: int) -> Boxed:
        if len(self) > MOST_KEPT:
            self.clear()
        made = self[value] = self.kind.holding(value)
        return made


FALSE, TRUE = bool_.holding(False), bool_.holding(True)
INTEGERS = {
    name: type(name, (integer,), {"__slots__": ()})
    for name in [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
}
int64 = INTEGERS["int64"]
