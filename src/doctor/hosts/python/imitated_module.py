"""A module of which only some names work."""

import types
from typing import Any

from .stand_ins import StandIn


def imitated(name: str, members: dict[str, Any], base: Any = None) -> types.ModuleType:
    """Any other name is that of the module `base`, or else an inert stand-in."""

    def other(wanted: str) -> Any:
        if wanted.startswith("__"):
            raise AttributeError(wanted)
        return getattr(base, wanted) if base else StandIn(f"{name}.{wanted}")

    module = types.ModuleType(name)
    names = [*members, *getattr(base, "__all__", ())]
    vars(module).update(members, __getattr__=other, __all__=names)
    return module


def members_of(owner: Any) -> dict[str, Any]:
    """Of a module, or of a class that only groups the functions of one."""
    return {name: getattr(owner, name) for name in vars(owner) if not name.startswith("_")}
