"""What a program finds in place of a window, a package or a file that it was not given."""

import math
import types
from collections.abc import Iterator
from typing import Any

# The names of the stand-ins that have been used since this was last cleared.
touched: set[str] = set()
# Among them: one was taken for a number or a truth, as in hosts/host.ts.
AS_A_VALUE = "#value"
# Among them: the subset of numpy was asked for something that it lacks.
REFUSED = "numpy"


class Widget:
    """The base of a program's class that extends a stand-in, such as a window."""

    def __init__(self, *_: object, **fields: object) -> None:
        """It may also be a record, such as pydantic's, so it keeps what it is given by name."""
        vars(self).update(fields)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(type(self).__name__)


class StandIn:
    """Accepts any use and does nothing."""

    inf = Inf = infty = math.inf

    def __init__(self, name: str) -> None:
        self.__name = name

    def another(self, *_: object, **__: object) -> "StandIn":
        touched.add(self.__name)
        return StandIn(self.__name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self.another()

    def __call__(self, *given: object, **_: object) -> Any:
        # As a decorator it leaves the function as it is.
        is_decorator = len(given) == 1 and isinstance(given[0], (types.FunctionType, type))
        return given[0] if is_decorator else self.another()

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Widget,)

    def __iter__(self) -> Iterator[Any]:
        self.another()
        return iter(())

    def __index__(self) -> int:
        touched.add(AS_A_VALUE)
        return 0

    __len__ = __index__


OPERATORS = "add sub mul truediv floordiv mod pow and or".split()
for special in "getitem setitem enter exit neg lt le gt ge".split() + OPERATORS:
    setattr(StandIn, f"__{special}__", StandIn.another)
for operator in OPERATORS:
    setattr(StandIn, f"__r{operator}__", StandIn.another)
