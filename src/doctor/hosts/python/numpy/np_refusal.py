"""The rule of this subset of numpy: do exactly what numpy 2 does, or refuse."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NoReturn

from .stand_ins import touched


class Refusal(Exception):
    """Reported as a missing name, which is never held against a program."""

    kind = "name"


def refuse(what: str) -> NoReturn:
    # The mark stays even if the program catches the error.
    touched.add("numpy")
    raise Refusal(f"this use of numpy is not available here: {what}")


def fail(kind: type[Exception], message: str) -> NoReturn:
    """Raises an error that real numpy is known to raise too."""
    error = kind(message)
    error.is_numpys = True
    raise error


def strict(function: Callable) -> Callable:
    """Turns any error that was not foreseen, such as an unknown keyword, into a refusal."""

    @wraps(function)
    def guarded(*given: Any, **keywords: Any) -> Any:
        try:
            return function(*given, **keywords)
        except (Refusal, RecursionError):
            raise
        except Exception as error:
            if hasattr(error, "is_numpys"):
                raise
            refuse(function.__name__)

    return guarded


def refuse_the_rest(kind: type, names: str) -> None:
    """Of these attributes of the real class, those that `kind` lacks are refused when used."""
    for name in names.split():
        if not any(name in vars(base) for base in kind.__mro__ if base.__module__ != "builtins"):

            def refused(*_: object, name: str = name, **__: object) -> NoReturn:
                refuse(name)

            setattr(kind, name, refused if name.startswith("__") else property(refused, refused))


class Unmodelled:
    """A name that numpy may have, or a cell that `empty` left unset. It can only be passed on."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __getattr__(self, name: str) -> "Unmodelled":
        if name.startswith("__"):
            raise AttributeError(name)
        touched.add("numpy")
        return Unmodelled(f"{self.name}.{name}")

    def refused(self, *_: object, **__: object) -> NoReturn:
        refuse(self.name)


USES = "call getitem iter len bool hash index float str repr neg abs invert eq ne lt le gt ge"
OPERATORS = "add sub mul truediv floordiv mod pow and or xor".split()
for use in [*USES.split(), "instancecheck", *OPERATORS, *[f"r{name}" for name in OPERATORS]]:
    setattr(Unmodelled, f"__{use}__", Unmodelled.refused)
