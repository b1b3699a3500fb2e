"""Every way of asking the time, on a clock of the doctor's, so that a run can be repeated."""

import datetime
import time
from collections.abc import Callable
from typing import Any

EPOCH = 1_700_000_000
COUNTERS = ("time", "perf_counter", "monotonic", "process_time")


def clocks_on(seconds_passed: Callable[[], float]) -> dict[str, dict[str, Any]]:
    """For the modules `time`, `timeit` and `datetime`, what takes the place of their clocks."""

    def clock() -> float:
        return EPOCH + seconds_passed()

    def calendar_time(seconds: Any = None, convert: Any = time.gmtime) -> time.struct_time:
        return convert(clock() if seconds is None else seconds)

    def formatted(pattern: str, when: Any = None, format: Any = time.strftime) -> str:
        return format(pattern, when or calendar_time())

    class DateTime(datetime.datetime):
        @classmethod
        def now(cls, tz: Any = None) -> "DateTime":
            return cls.fromtimestamp(clock(), tz)

        today = utcnow = now

    return {
        "time": dict.fromkeys(COUNTERS, clock)
        | {f"{name}_ns": lambda: int(clock() * 1e9) for name in COUNTERS}
        | {"localtime": calendar_time, "gmtime": calendar_time, "strftime": formatted}
        | {"ctime": lambda seconds=None: time.asctime(calendar_time(seconds))},
        "timeit": {"default_timer": clock},
        "datetime": {"datetime": DateTime},
    }
