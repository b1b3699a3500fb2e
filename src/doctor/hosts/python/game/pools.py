"""Pools of threads and of processes. Each task is done at once, in the order given."""

import copy
from typing import Any

from .blame import Imitation
from .imitated_module import imitated
from .loader import ignore


class Future(Imitation):
    def __init__(self, function: Any, given: Any, named: Any) -> None:
        self._my_value = self._my_error = None
        try:
            self._my_value = function(*given, **named)
        except Exception as error:
            self._my_error = error

    def result(self, timeout: Any = None) -> Any:
        if self._my_error:
            raise self._my_error
        return self._my_value

    def done(self) -> bool:
        return True

    def add_done_callback(self, function: Any) -> None:
        function(self)

    get = result


class ThreadPool(Imitation):
    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __enter__(self) -> "ThreadPool":
        return self

    __exit__ = shutdown = close = join = terminate = ignore

    def submit(self, function: Any, /, *given: Any, **named: Any) -> Future:
        return Future(function, given, named)

    def starmap(self, function: Any, rows: Any) -> list[Any]:
        return [self.submit(function, *row).result() for row in rows]

    def map(self, function: Any, *columns: Any, **_: object) -> list[Any]:
        return self.starmap(function, zip(*columns, strict=False))


class ProcessPool(ThreadPool):
    def submit(self, function: Any, /, *given: Any, **named: Any) -> Future:
        """Another process gets copies."""
        return Future(*copy.deepcopy((function, given, named)))


FUTURES = {
    "ThreadPoolExecutor": ThreadPool,
    "ProcessPoolExecutor": ProcessPool,
    "Future": Future,
    "as_completed": lambda futures, timeout=None: iter(list(futures)),
    "wait": lambda futures, **_: (list(futures), []),
}
POOL_MODULES = {
    "concurrent": imitated("concurrent", {"futures": imitated("concurrent.futures", FUTURES)}),
    "multiprocessing": imitated("multiprocessing", {"Pool": ProcessPool, "cpu_count": lambda: 2}),
}
