"""
What a program gets for `import numpy`: the part that tic-tac-toe programs use, in pure Python.
It does exactly what numpy 2 does, or refuses (np_refusal.py).
"""

import math
import operator
from functools import partial
from types import ModuleType
from typing import Any

from . import np_arithmetic, np_creation, np_reductions, np_scalars, np_searching, np_shaping
from .np_array import as_array, ndarray, nested, values_of
from .np_dtypes import NUMERIC, dtype
from .np_nditer import nditer
from .np_operators import ARITHMETIC, COMPARISONS
from .np_random import RANDOM
from .np_refusal import Unmodelled, refuse, strict
from .stand_ins import touched

FUNCTIONS = {
    np_arithmetic: """absolute floor invert isinf isnan logical_and logical_not logical_or
        logical_xor negative sign sqrt""",
    np_creation: """arange array asarray copy empty empty_like eye full full_like ones ones_like
        zeros zeros_like""",
    np_reductions: "argmax argmin array_equal count_nonzero dot mean prod trace",
    np_scalars: "bool_ floating generic integer number str_",
    np_searching: """argsort argwhere flatnonzero isin ndenumerate ndindex nonzero sort unique
        ravel_multi_index unravel_index where""",
    np_shaping: """append column_stack concatenate delete diag diagonal flip fliplr flipud hstack
        ravel reshape rot90 squeeze stack transpose vstack""",
}
# The functions that stand for operators, and the operators' names.
COMPARING = "equal:eq not_equal:ne less:lt less_equal:le greater:gt greater_equal:ge"
COMBINING = "add:add subtract:sub multiply:mul divide:truediv mod:mod power:pow"
# `from numpy import *` hides these built-ins only since numpy 2, which breaks older programs.
BUILT_IN = {"abs", "bool", "float", "int", "max", "min", "object", "str"}


class Function:
    """It stands for an operator. Its own attributes, as in `add.reduce`, are not modelled."""

    def __init__(self, function: Any, operation: Any) -> None:
        self.function, self.operation = function, operation

    @strict
    def __call__(self, a: Any, b: Any) -> Any:
        # Unlike `==`, `equal` does not take text and a number for unequal.
        if [as_array(one).cell_type.kind for one in (a, b)].count("U") == 1:
            refuse("a function of text and a number")
        return self.function(self.operation, a, b)

    def __getattr__(self, name: str) -> Any:
        return unmodelled("numpy", name)


class Matrix(Unmodelled):
    """Programs make one to print a board in rows, and that is all that is modelled."""

    def __init__(self, rows: Any) -> None:
        super().__init__("numpy.matrix")
        self.rows = as_array(rows)

    def __str__(self) -> str:
        return str(self.rows) if self.rows.ndim == 2 else self.refused()


def unmodelled(module: str, name: str) -> Unmodelled:
    if name.startswith("__") and name != "__version__":
        raise AttributeError(name)
    touched.add("numpy")
    return Unmodelled(f"{module}.{name}")


def module_of(name: str, names: dict[str, Any]) -> ModuleType:
    module = ModuleType(name)
    public = [one for one in names if one not in BUILT_IN]
    vars(module).update(names, __all__=public, __getattr__=partial(unmodelled, name))
    return module


def pairs_in(text: str) -> list[list[str]]:
    return [pair.split(":") for pair in text.split()]


NAMES = {name: getattr(home, name) for home, names in FUNCTIONS.items() for name in names.split()}
NAMES |= {one.name: one.type for one in NUMERIC}
NAMES |= {
    name: Function(np_arithmetic.compare, COMPARISONS[key]) for name, key in pairs_in(COMPARING)
}
NAMES |= {
    name: Function(np_arithmetic.combine, ARITHMETIC[key]) for name, key in pairs_in(COMBINING)
}
NAMES |= {
    "maximum": Function(np_arithmetic.combine, max),
    "minimum": Function(np_arithmetic.combine, min),
    "all": np_reductions.all_of,
    "any": np_reductions.any_of,
    "sum": np_reductions.sum_of,
    "abs": np_arithmetic.absolute,
    "identity": np_creation.eye,
    "int_": np_scalars.int64,
    "shape": strict(lambda a: as_array(a).shape),
    "ndim": strict(lambda a: as_array(a).ndim),
    "nditer": nditer,
    "matrix": strict(lambda rows: Matrix(rows)),
    "size": strict(lambda a: as_array(a).size),
    "random": module_of("numpy.random", RANDOM),
    "ndarray": ndarray,
    "dtype": dtype,
    "inf": math.inf,
    "nan": math.nan,
    "pi": math.pi,
    "newaxis": None,
    "True_": np_scalars.TRUE,
    "False_": np_scalars.FALSE,
}
NAMES |= dict.fromkeys(["max", "amax"], np_reductions.max_of)
NAMES |= dict.fromkeys(["min", "amin"], np_reductions.min_of)
# Names that numpy has since removed, with the meaning that they had for the programs that use them.
NAMES |= dict.fromkeys(["Inf", "Infinity", "infty", "PINF"], math.inf)
NAMES |= {
    "NINF": -math.inf,
    "NaN": math.nan,
    "int": int,
    "float": float,
    "str": str,
    "object": object,
}


def import_numpy(words: list[str], wanted: Any) -> Any:
    """`words` is the dotted name. As for `__import__`, its last part is given only if `wanted`."""
    module = module_of("numpy", NAMES)
    return operator.attrgetter(".".join(words[1:]))(module) if wanted and words[1:] else module


def without_numpy(value: Any) -> Any:
    """An array as nested lists, and one of numpy's numbers as Python's. Anything else as it is."""
    if type(value) is ndarray:
        return nested([without_numpy(cell) for cell in values_of(value)], value.shape)
    if type(value) is Unmodelled:
        return None
    return value.native if isinstance(value, np_scalars.generic) else value
