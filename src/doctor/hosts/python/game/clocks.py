"""Every way of asking the time gives the round's own, so that a round can be repeated."""

import datetime
import time
from typing import Any

from .imitated_module import imitated
from .session import Session

EPOCH = 1_700_000_000


def clock() -> float:
    return EPOCH + Session.now.clock()


def sleep(seconds: Any = 0) -> None:
    Session.now.sleep(seconds)


def calendar_time(seconds: Any = None, convert: Any = time.gmtime) -> time.struct_time:
    return convert(clock() if seconds is None else seconds)


def formatted(pattern: str, when: Any = None, format: Any = time.strftime) -> str:
    return format(pattern, when or calendar_time())


class DateTime(datetime.datetime):
    @classmethod
    def now(cls, tz: Any = None) -> "DateTime":
        return cls.fromtimestamp(clock(), tz)

    today = utcnow = now


COUNTERS = ("time", "perf_counter", "monotonic", "process_time")
# What takes the place of the functions of the module `time`.
TIME = (
    dict.fromkeys(COUNTERS, clock)
    | {f"{name}_ns": lambda: int(clock() * 1e9) for name in COUNTERS}
    | {"localtime": calendar_time, "gmtime": calendar_time, "strftime": formatted, "sleep": sleep}
    | {"ctime": lambda seconds=None: time.asctime(calendar_time(seconds))}
)
CLOCK_MODULES = {"datetime": imitated("datetime", {"datetime": DateTime}, datetime)}
