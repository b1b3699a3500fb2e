"""Tells a program's own errors from those that only this imitation of a computer has caused."""

import re
import traceback

from .loader import Interruption
from .program import Json, program_error_of
from .stand_ins import AS_A_VALUE, REFUSED, StandIn

# No program is blamed for an error of this kind.
NOT_BLAMED = "name"
# Once one of these is touched, the program may hold a value that it would never really have.
MADE_UP = {AS_A_VALUE, REFUSED}
HOST_FILE = "<string>"
LACKS = (ImportError, OSError, EOFError, NotImplementedError, MemoryError, NameError)
# The names of the classes of stand-ins, which Python's own messages mention.
stand_in_names = {"StandIn", "Widget", "Folder", "Console"}
# The classes of stand-ins in which no program keeps anything.
bare_kinds: set[type] = {StandIn}


class Unsupported(Interruption):
    """The program asked for something that cannot be imitated. It cannot catch this."""

    def __init__(self, _what: str) -> None:
        super().__init__(NOT_BLAMED)


class Imitation:
    """The base of every working stand-in. Its own fields start with `_my_`."""

    def __init_subclass__(cls, is_bare: bool = False, **options: object) -> None:
        super().__init_subclass__(**options)
        if is_bare:
            bare_kinds.add(cls)
        if cls.__module__.startswith("_host."):
            stand_in_names.add(cls.__name__)


def is_ours(error: BaseException) -> bool:
    if isinstance(error, (Interruption, RecursionError)):
        return isinstance(error, Unsupported)
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, LACKS) or files[-1:] == [HOST_FILE]:
        return True
    if isinstance(error, AttributeError):
        if isinstance(error.obj, Imitation) or str(error).startswith("module "):
            return True
    is_of_type = isinstance(error, (TypeError, AttributeError, KeyError))
    return is_of_type and not stand_in_names.isdisjoint(re.findall(r"\w+", str(error)))


def error_for_scene(error: BaseException, is_rough: bool) -> Json:
    """After something that was only roughly imitated, any error may be a result of that."""
    found = program_error_of(error)
    return found | {"kind": NOT_BLAMED} if is_rough or is_ours(error) else found
