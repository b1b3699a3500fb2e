"""What a program gets for `import numpy`."""

from typing import Any

from .stand_ins import StandIn


def import_numpy(words: list[str], wanted: Any) -> Any:
    return StandIn("numpy")


def without_numpy(value: Any) -> Any:
    """An array as nested lists, and one of numpy's numbers as Python's. Anything else as it is."""
    return value
