"""The ways from one of a program's values to others. None of them runs the program's code."""

import enum
import functools
import types
from collections import deque
from itertools import islice
from typing import Any

from .blame import Imitation

MOST_PARTS = 30
ATOMS = (str, int, float, type(None), enum.Enum)
SEQUENCES = (list, tuple, deque)
# To look a type up in a set is much quicker than `isinstance`.
PLAIN = {str, int, float, bool, type(None)}


def is_own(kind: type) -> bool:
    module = kind.__module__
    return module == "__main__" or module.startswith("program_")


def own_fields(value: Any) -> dict[str, Any]:
    """The fields of one of the program's objects or classes. Anything else has none."""
    kind = type(value)
    if kind in PLAIN or kind is list or kind is tuple:
        return {}
    if isinstance(value, type):
        fields = vars(value) if is_own(value) and not issubclass(value, enum.Enum) else {}
    elif is_own(kind) or isinstance(value, (Imitation, types.SimpleNamespace)):
        fields = getattr(value, "__dict__", {})
        if slots := getattr(kind, "__slots__", ()):
            fields = {name: getattr(value, name) for name in slots if hasattr(value, name)} | fields
    else:
        return {}
    return {name: part for name, part in fields.items() if not name.startswith(("__", "_my_"))}


def closure_of(function: types.FunctionType) -> list[tuple[str, Any]]:
    found = []
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        try:
            found.append((f".{name}", cell.cell_contents))
        except ValueError:
            pass  # It has no value yet.
    return found + [(f".default{at}", one) for at, one in enumerate(function.__defaults__ or ())]


def parts_of(value: Any) -> list[tuple[str, Any]]:
    """Each part, with the text that reaches it."""
    if isinstance(value, types.FunctionType):
        is_watched = hasattr(value, "__wrapped__")
        return closure_of(value.__wrapped__ if is_watched else value)
    if isinstance(value, types.MethodType):
        return [(".self", value.__self__)]
    if isinstance(value, functools.partial):
        return [(".func", value.func), (".args", value.args), (".keywords", value.keywords)]
    parts = [(f".{name}", part) for name, part in own_fields(value).items()]
    if isinstance(value, SEQUENCES):
        parts += [(f"[{at}]", part) for at, part in enumerate(islice(value, MOST_PARTS))]
    elif isinstance(value, dict):
        for at, (key, part) in enumerate(islice(value.items(), MOST_PARTS)):
            parts.append((f"[{key!r}]" if isinstance(key, (str, int)) else f"[#{at}]", part))
    return parts
