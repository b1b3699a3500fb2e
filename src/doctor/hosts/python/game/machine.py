"""The console, clock, dice, threads and disk that a program has for the length of a round."""

import builtins
import contextlib
import getpass
import io
import json
import os
import random
import re
import sys
import threading
import time
import timeit
from collections.abc import Iterator
from typing import Any, NoReturn

from .blame import Unsupported
from .clocks import EPOCH, clocks_on
from .session import Session
from .stand_ins import StandIn

# Files that the doctor is not given, and that cannot bear on a move.
LOOKS = re.compile(r"theme|style|colou?r|font|skin|logo|banner", re.I)


class Console(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        return Session.now.write(text, sys._getframe(1))

    def readline(self, *_: object) -> str:
        return Session.now.ask() + "\n"

    def read(self, size: int = -1) -> str:
        return self.readline()[: size if size > 0 else None]

    def reconfigure(self, **_: object) -> None:
        pass

    def close(self) -> None:
        pass


class Disk:
    """Starts empty, so that a saved score or table does not reach the next round."""

    def __init__(self) -> None:
        self.files: dict[str, Any] = {}

    def open(self, file: Any, mode: str = "r", *_: object, **__: object) -> Any:
        name, files = str(file), self.files
        Session.now.outside_effects += 1
        if "r" in mode and name not in files:
            if LOOKS.search(name):
                return StandIn("open")
            raise FileNotFoundError(2, "No such file or directory", name)

        class Opened(io.BytesIO if "b" in mode else io.StringIO):
            def close(self) -> None:
                if not self.closed:
                    files[name] = self.getvalue()
                super().close()

            def flush(self) -> None:
                files[name] = self.getvalue()

        if "w" in mode or name not in files:
            files[name] = b"" if "b" in mode else ""
        opened = Opened(files[name])
        opened.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        return opened


def ask(prompt: object = "", **_: object) -> str:
    return Session.now.ask(prompt)


def leave(code: Any = None) -> NoReturn:
    Session.now.look()
    raise SystemExit(code)


def run_command(_: object) -> int:
    """Nearly always, it clears the screen."""
    Session.now.look()
    return 0


def seed(given: Any = None, *_: object) -> None:
    """A seed that the program chose stands. One from the clock or the system is the round's."""
    if isinstance(given, str) or isinstance(given, int) and given < EPOCH:
        Session.now.note_draws()
        Session.now.seed_with(given)
        Session.now.has_own_seed = True


class Dice(random.Random):
    """A generator that is given no seed is the round's own."""

    def __new__(cls, given: Any = None) -> Any:
        return random._inst if given is None else super().__new__(cls)


def load_json(file: Any, load: Any = json.load, **options: Any) -> Any:
    return file if isinstance(file, StandIn) else load(file, **options)


def start_thread(thread: threading.Thread) -> None:
    Session.now.outside_effects += 1
    if isinstance(thread, threading.Timer):
        Session.now.threads.append(lambda: thread.function(*thread.args, **thread.kwargs))
    else:
        Session.now.threads.append(thread.run)


def run_threads(*_: object, **__: object) -> None:
    Session.now.run_threads()


def wait_for_thread(condition: threading.Condition, timeout: Any = None) -> bool:
    """With no other thread to run, a real wait would never end."""
    session = Session.now
    if timeout is None and (session.is_in_thread or not session.threads):
        raise Unsupported("Threads that wait for one another")
    condition.release()
    try:
        session.sleep(timeout)
    finally:
        condition.acquire()
    return True


CLOCKS = clocks_on(lambda: Session.now.clock())
TERMINAL = os.terminal_size((80, 24))
STREAMS = dict.fromkeys(["stdin", "stdout", "stderr"], Console())
REPLACED = [
    (sys, STREAMS | {"exit": leave}),
    (builtins, {"input": ask}),
    (getpass, {"getpass": ask}),
    (time, CLOCKS["time"] | {"sleep": lambda seconds=0: Session.now.sleep(seconds)}),
    (timeit, CLOCKS["timeit"]),
    (os, {"_exit": leave, "system": run_command, "chdir": lambda _: None}),
    # A file to delete was written to the imitated disk, or not at all by a stand-in.
    (os, {"remove": lambda _: None, "unlink": lambda _: None}),
    (os, {"get_terminal_size": lambda *_: TERMINAL, "urandom": random.randbytes}),
    (random, {"seed": seed, "Random": Dice, "_urandom": random.randbytes}),
    (json, {"load": load_json}),
    (threading.Thread, {"start": start_thread, "join": run_threads}),
    (threading.Condition, {"wait": wait_for_thread}),
]


@contextlib.contextmanager
def machine_for(session: Session) -> Iterator[None]:
    fresh = [(sys, {"argv": ["program.py"], "path": [*sys.path]}), (io, {"open": Disk().open})]
    replaced = REPLACED + fresh
    kept = [(owner, name, getattr(owner, name)) for owner, new in replaced for name in new]
    main = sys.modules["__main__"]
    Session.now = session
    try:
        for owner, new in replaced:
            for name, value in new.items():
                setattr(owner, name, value)
        yield
    finally:
        for owner, name, value in kept:
            setattr(owner, name, value)
        sys.modules["__main__"] = main
