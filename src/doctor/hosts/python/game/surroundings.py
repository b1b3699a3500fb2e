"""Numbers all that a call can reach and change. The same state gives the same numbers."""

import _random
import array
import enum
import functools
import hashlib
import io
import marshal
import random
import re
import types
from collections import deque
from typing import Any

from .loader import FILE
from .np_array import ndarray
from .np_dtypes import dtype
from .np_layout import Layout
from .np_scalars import generic
from .reachable import is_own
from .session import Machinery
from .stand_ins import StandIn

MOST_HOLDERS = 30_000
PLAIN = {str, int, float, bool, type(None), bytes, complex}
FIXED = (enum.Enum, range, StandIn, types.ModuleType, types.CodeType, io.IOBase, Machinery)
# Parts of the subset of numpy that never change, and that all rounds share.
SHARED = (generic, dtype, Layout)
# Values that never change, but lead to others.
LINKS = {
    types.MethodType: ("__self__", "__func__"),
    types.MethodWrapperType: ("__self__", "__name__"),
    types.BuiltinFunctionType: ("__self__", "__name__"),
    functools.partial: ("func", "args", "keywords"),
    staticmethod: ("__func__",),
    classmethod: ("__func__",),
    property: ("fget", "fset"),
}
Contents = tuple[dict[str, Any], Any]
CONTAINERS = (list, dict, set, deque, types.CellType, types.SimpleNamespace)
ADDRESS = re.compile(r"0x\w+")
NO_FIELDS: dict[str, Any] = {}


class Unreadable(Exception):
    """The call can reach something whose changes would go unseen, or too much."""


def fields_of(value: Any) -> dict[str, Any]:
    kind = type(value)
    if kind is types.CellType:
        return {"cell_contents": value.cell_contents} if value != types.CellType() else {}
    fields = {} if kind is ndarray else dict(getattr(value, "__dict__", ()))
    if isinstance(value, type):
        return {k: v for k, v in fields.items() if k[:2] != "__" or callable(v)}
    for owner in kind.__mro__:
        for name, slot in vars(owner).items() if "__slots__" in vars(owner) else ():
            if isinstance(slot, types.MemberDescriptorType) and hasattr(value, name):
                fields[name] = slot.__get__(value)
    return fields


def contents_of(value: Any) -> Contents:
    """A shallow copy of its fields and of its items."""
    if type(value) is list or type(value) is dict:
        return NO_FIELDS, value.copy()
    fields = fields_of(value)
    if isinstance(value, dict):
        return fields, dict(value)
    return fields, list(value) if isinstance(value, (list, set, deque, bytearray)) else None


def has_text_in_c(kind: type) -> bool:
    return isinstance(vars(kind).get("__repr__"), types.WrapperDescriptorType)


def hidden_state(value: Any) -> Any:
    """What an object that is written in C keeps outside its fields."""
    if isinstance(getattr(type(value), "__next__", None), types.WrapperDescriptorType):
        raise Unreadable
    if isinstance(value, _random.Random):
        return None if value is random._inst else value.getstate()
    if isinstance(value, array.array):
        return value.tobytes()
    # Such as a date, or an object of a class that extends `int`.
    show = next(vars(one)["__repr__"] for one in type(value).__mro__ if has_text_in_c(one))
    is_read = show is object.__repr__ or isinstance(value, CONTAINERS)
    return type(value).__qualname__, None if is_read else ADDRESS.sub("", show(value))


def is_ordered_by_address(member: Any) -> bool:
    return member is not None and type(member).__hash__ is object.__hash__


class Surroundings:
    """A holder is a list, a dictionary, an object or the like: anything that can be changed."""

    def __init__(self, roots: list[Any], spaces: list[dict[str, Any]]) -> None:
        self.holders: list[Any] = []
        self.numbers: dict[int, int] = {}
        self.contents: list[Contents] = []
        self.spaces = {id(space) for space in spaces}
        self.tokens = [self.token(value) for value in (*spaces, *roots)]

    def token(self, value: Any) -> Any:
        """Something plain that stands for the value. A holder that is new gets the next number."""
        kind = type(value)
        if kind in PLAIN:
            return value
        if (number := self.numbers.get(id(value))) is not None:
            return [number]
        if kind is list or kind is dict:
            return self.add(value)
        if isinstance(value, (tuple, frozenset)):
            return kind.__name__, self.tokens_of(value)
        if isinstance(value, FIXED):
            return kind.__name__, str(value) if isinstance(value, (enum.Enum, range)) else ""
        if isinstance(value, SHARED):
            return (value.shape, value.places) if kind is Layout else (kind.__name__, str(value))
        if kind in LINKS:
            return tuple(self.token(getattr(value, name)) for name in LINKS[kind])
        if isinstance(value, type) and not is_own(value):
            return "class", value.__qualname__
        if kind is types.FunctionType and value.__code__.co_filename != FILE:
            if not hasattr(value, "__wrapped__"):
                return "function", value.__qualname__
        return self.add(value)

    def add(self, value: Any) -> list[int]:
        self.numbers[id(value)] = len(self.holders)
        self.holders.append(value)
        return [len(self.holders) - 1]

    def tokens_of(self, values: Any) -> Any:
        if PLAIN.issuperset(map(type, values)):
            return tuple(values)
        return tuple(map(self.token, values))

    def read_next(self) -> None:
        holder = self.holders[len(self.contents)]
        fields, items = contents = contents_of(holder)
        self.contents.append(contents)
        kind, tokens = type(holder), self.tokens
        if id(holder) in self.spaces:
            items = {name: value for name, value in items.items() if name[:2] != "__"}
        if isinstance(holder, set) and any(map(is_ordered_by_address, items)):
            raise Unreadable
        if items is not None:
            tokens.append(self.tokens_of(items))
        if isinstance(items, dict):
            tokens.append(self.tokens_of(items.values()))
        if kind in (list, dict, set):
            tokens.append(kind.__name__)
            return
        if kind is types.FunctionType:
            code = holder.__code__
            hidden = code.co_qualname, code.co_firstlineno, holder.__closure__
            hidden += holder.__defaults__, holder.__kwdefaults__
        elif isinstance(holder, type):
            hidden = holder.__qualname__, holder.__bases__
        else:
            hidden = kind, hidden_state(holder)
        tokens += self.token(hidden), tuple(fields), self.tokens_of(fields.values())

    def read_up_to(self, count: int) -> None:
        """Goes on until that many holders have their numbers, or all have been read."""
        while len(self.contents) < len(self.holders) < count:
            self.read_next()

    def digest(self) -> bytes:
        """Reads everything. Two states have the same digest only if they are alike."""
        self.read_up_to(MOST_HOLDERS)
        if len(self.holders) >= MOST_HOLDERS:
            raise Unreadable
        # Later versions of the format also say which equal texts are one object.
        return hashlib.md5(marshal.dumps(self.tokens, 2)).digest()
