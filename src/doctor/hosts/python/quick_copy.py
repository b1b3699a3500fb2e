"""What a program gets for `import copy`. Many spend most of their time in `deepcopy`."""

import copy
import enum
import functools
import types
from typing import Any

ATOMS = {str, int, float, bool, type(None)}
HOOKS = {"__deepcopy__", "__reduce__", "__reduce_ex__", "__getstate__", "__setstate__", "__new__"}
HOOKS |= {"__getnewargs__", "__getnewargs_ex__", "__getattr__", "__getattribute__", "__slots__"}


@functools.lru_cache(maxsize=64)
def is_ordinary(kind: type) -> bool:
    """Whether its objects are nothing but their fields, and have no say in how they are copied."""
    return kind is not object and all(
        base.__module__ != "builtins" and HOOKS.isdisjoint(vars(base)) for base in kind.__mro__[:-1]
    )


def copied(value: Any, memo: dict[int, Any]) -> Any:
    if id(value) in memo:
        return memo[id(value)]
    kind = type(value)
    if kind is list:
        new = memo[id(value)] = value[:]
        if not ATOMS.issuperset(map(type, value)):
            new[:] = [one if type(one) in ATOMS else copied(one, memo) for one in value]
        return new
    if kind is dict and ATOMS.issuperset(map(type, value)):
        new = fields = memo[id(value)] = value.copy()
    elif is_ordinary(kind):
        new = memo[id(value)] = object.__new__(kind)
        fields = new.__dict__
        fields.update(value.__dict__)
    else:
        is_member = getattr(kind, "__deepcopy__", None) is enum.Enum.__deepcopy__
        return value if is_member else copy.deepcopy(value, memo)
    for name, part in fields.items():
        if type(part) not in ATOMS:
            fields[name] = copied(part, memo)
    return new


def deepcopy(x: Any, memo: Any = None) -> Any:
    """Gives what Python's own gives."""
    return copied(x, {}) if memo is None else copy.deepcopy(x, memo)


QUICK_COPY = types.ModuleType("copy")
vars(QUICK_COPY).update(vars(copy), deepcopy=deepcopy)
