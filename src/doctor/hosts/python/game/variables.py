"""Finds the boards that a running program holds, under names that last."""

import types
from collections.abc import Iterable
from typing import Any

from .blame import bare_kinds
from .loader import FILE
from .nine_cells import boards_of
from .reachable import ATOMS, PLAIN, is_own, parts_of

MOST_LEVELS = 5
MOST_VALUES = 250
DULL = PLAIN | {types.ModuleType, types.BuiltinFunctionType, set, frozenset, range}
Roots = list[tuple[str, Any]]
Boards = dict[str, list[str]]


def may_hold_board(value: Any) -> bool:
    kind = type(value)
    if kind is str:
        return len(value) == 9
    if kind in DULL or kind in bare_kinds:
        return False
    if kind is list or kind is tuple:
        kinds = set(map(type, value))
        if kinds <= PLAIN:
            return len(value) in (9, 10) or len(value) == 3 and kinds == {str}
        return not kinds <= bare_kinds
    if kind is type:
        return is_own(value)
    if kind is types.FunctionType:
        return bool(value.__closure__ or value.__defaults__) and value.__code__.co_filename == FILE
    return not issubclass(kind, ATOMS)


def named(prefix: str, variables: Any) -> Roots:
    return [
        (prefix + name, value)
        for name, value in variables.items()
        if may_hold_board(value) and not name.startswith("__")
    ]


def running(frames: Iterable[types.FrameType]) -> dict[str, types.FrameType]:
    """The program's functions, outermost first. Of one that calls itself, the innermost frame."""
    return {f.f_code.co_qualname: f for f in frames if f.f_code.co_name != "<module>"}


def boards_under(groups: list[Roots]) -> Boards:
    """
    An object is named by the first group that reaches it, so the groups that last longest go first.
    A field is also named by its class, which holds while the object is handed around.
    """
    found: Boards = {}
    seen: dict[int, Any] = {}
    read: dict[int, tuple[Any, Boards]] = {}
    for roots in groups:
        queue = [(name, None, value, 0) for name, value in roots]
        for name, alias, value, level in queue:
            if id(value) not in read:
                read[id(value)] = value, boards_of(value)
            boards = read[id(value)][1]
            for ending, cells in boards.items():
                found.setdefault(name + ending, cells)
                if alias:
                    found.setdefault(alias + ending, cells)
            if boards or id(value) in seen or level == MOST_LEVELS or len(queue) > MOST_VALUES:
                continue
            seen[id(value)] = value
            owner = is_own(type(value)) and f"<{type(value).__name__}>"
            for access, part in parts_of(value):
                if may_hold_board(part):
                    queue.append((name + access, owner and owner + access, part, level + 1))
    return found


def boards_in_variables(lasting: Roots, frames: Iterable[types.FrameType]) -> Boards:
    functions = running(frames)
    groups = [named(f"{name}().", frame.f_locals) for name, frame in functions.items()]
    # A board that is handed on, and replaced as it goes, may keep nothing but its variable's name.
    latest = {name: value for frame in functions.values() for name, value in frame.f_locals.items()}
    return boards_under([lasting, *groups, named("().", latest)])
