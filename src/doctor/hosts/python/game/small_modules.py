"""Modules of which a game needs little: colours, pictures, caches and `asyncio.run`."""

import functools
import itertools
import re
from collections import namedtuple
from typing import Any

from .blame import Imitation, Unsupported
from .imitated_module import imitated, members_of
from .loader import ignore
from .session import Session

CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize")


class Picture(Imitation):
    """The doctor is given no pictures, so one is known by the name of its file alone."""

    def __init__(self, source: Any = "", *_: object, **options: Any) -> None:
        source = options.get("file") or options.get("image") or options.get("light_image") or source
        is_named = isinstance(source, str) or hasattr(source, "__fspath__")
        name = re.sub(r".*[/\\]|\.\w+$", "", str(source)) if is_named else ""
        self._my_name = source._my_name if isinstance(source, Picture) else name

    def __str__(self) -> str:
        return self._my_name or "picture"

    def same(self, *_: object, **__: object) -> "Picture":
        return self

    resize = convert = subsample = zoom = copy = rotate = crop = thumbnail = put = __enter__ = same
    __exit__ = ignore
    size = (100, 100)

    def width(self) -> int:
        return 100

    height = width


class Colours:
    """Each is a code that a terminal does not show."""

    def __getattr__(self, name: str) -> str:
        if name.startswith("__"):
            raise AttributeError(name)
        return f"\x1b[{sum(name.encode())}m"


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    """Python's own hides its table, and a search that fills a table can then not be replayed."""
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function: Any) -> Any:
        table: dict[Any, Any] = {}
        counts = [0, 0]

        @functools.wraps(function)
        def cached(*given: Any, **named: Any) -> Any:
            key = (*given, *named.items(), *(map(type, given) if typed else ()))
            if key in table:
                counts[0] += 1
                if maxsize is not None:
                    table[key] = table.pop(key)
                return table[key]
            counts[1] += 1
            value = table[key] = function(*given, **named)
            if maxsize is not None and len(table) > maxsize:
                del table[next(iter(table))]
            return value

        cached.cache_clear = table.clear
        cached.cache_info = lambda: CacheInfo(*counts, maxsize, len(table))
        return cached

    return decorate


class Cycle(Imitation):
    """As `itertools.cycle`, but with its place in a field, where a change can be seen."""

    def __init__(self, values: Any) -> None:
        self._my_values, self._my_count = list(values), 0

    def __iter__(self) -> "Cycle":
        return self

    def __next__(self) -> Any:
        if not self._my_values:
            raise StopIteration
        self._my_count += 1
        return self._my_values[(self._my_count - 1) % len(self._my_values)]


async def pause(seconds: float = 0) -> None:
    Session.now.sleep(seconds)


def run_coroutine(coroutine: Any) -> Any:
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise Unsupported("asyncio")


def print_coloured(text: object, *_: object, end: str = "\n", **__: object) -> None:
    Session.now.write(f"{text}{end}")


COLOURS = dict.fromkeys(["Fore", "Back", "Style"], Colours()) | {"init": ignore}
PAINTS = {"colored": lambda text, *_, **__: str(text), "cprint": print_coloured}
PICTURES = {
    "Image": imitated("PIL.Image", {"open": Picture}),
    "ImageTk": imitated("PIL.ImageTk", {"PhotoImage": Picture}),
}
CACHES = {"lru_cache": lru_cache, "cache": lru_cache(None)}
SMALL_MODULES = {
    "colorama": imitated("colorama", COLOURS),
    "termcolor": imitated("termcolor", PAINTS),
    "PIL": imitated("PIL", PICTURES),
    "functools": imitated("functools", CACHES, functools),
    "itertools": imitated("itertools", members_of(itertools) | {"cycle": Cycle}),
    "asyncio": imitated("asyncio", {"run": run_coroutine, "sleep": pause}),
}
