"""Starts a program as `__main__`, with a console and windows that work."""

import copy
import datetime
import functools
import io
import sys
import traceback
import types
from typing import Any

from .blame import is_ours
from .imitated_module import imitated
from .loader import FILE, Interruption, World, ignore
from .machine import CLOCKS, Console, leave
from .pools import POOL_MODULES
from .pygame_modules import PYGAME_MODULES
from .rewriting import Script
from .session import Machinery, Session
from .shortcuts import Searches
from .small_modules import SMALL_MODULES
from .tk_modules import TK_MODULES

IMITATED = SMALL_MODULES | POOL_MODULES | TK_MODULES | PYGAME_MODULES
IMITATED["datetime"] = imitated("datetime", CLOCKS["datetime"], datetime)
# The first has handlers that would outlast the round. The others need a terminal or a network.
INERT = {"logging", "termios", "tty", "readline", "socket"}


class GameWorld(World, Machinery):
    def __init__(self, scripts: list[Script], session: Session, searches: Searches) -> None:
        """The first script is the one that is started."""
        # As in Python, to import the started file by its name is to run a second copy of it.
        super().__init__([*scripts, copy.copy(scripts[0])], None, {})
        self.session = session
        self.skipped: Exception | None = None
        self.numbers: dict[int, int] = {}
        session.built_ins = self.builtins
        self.builtins |= {"_watched": searches.watched, "_trying": session.trying}
        self.builtins |= {"_Stop": Interruption, "exit": leave, "quit": leave}
        self.builtins |= {
            "print": self.show,
            "display": self.show,
            "help": ignore,
            "id": self.number_of,
        }
        self.builtins |= {"input": self.read, "raw_input": session.ask, "open": io.open}

    def show(self, *given: Any, sep: Any = None, end: Any = None, **options: Any) -> None:
        text = (" " if sep is None else sep).join(map(str, given)) + ("\n" if end is None else end)
        file = options.get("file") or sys.stdout
        if isinstance(file, Console):
            self.session.write(text, sys._getframe(1))
        else:
            file.write(text)

    def read(self, prompt: object = "") -> Any:
        """In Python 2, `input` works out what is typed."""
        line = self.session.ask(prompt)
        caller = sys._getframe(1)
        is_old = any(
            script.file.is_old and vars(module) is caller.f_globals
            for script, module in self.modules.items()
        )
        return eval(line, caller.f_globals, dict(caller.f_locals)) if is_old else line

    def number_of(self, value: Any) -> int:
        """In place of its address, which would differ from round to round."""
        self.session.outside_effects += id(value) not in self.numbers
        return self.numbers.setdefault(id(value), len(self.numbers) + 1)

    def module_of(self, script: Script) -> types.ModuleType:
        if script not in self.modules:
            number = self.files.index(script)
            name = f"program_game_{number}" if number else "__main__"
            module = self.modules[script] = sys.modules[name] = types.ModuleType(name)
            path = "/".join(script.file.path)
            vars(module).update(__builtins__=self.builtins, __file__=f"{path}.py")
            self.session.spaces[f"{path}." if number else ""] = vars(module)
            for code in script.imported if number else script.started:
                self.run(code, vars(module))
        return self.modules[script]

    def importable(self) -> list[Script]:
        return self.files[1:]

    def run(self, code: types.CodeType, space: dict[str, Any]) -> None:
        """Before the game has begun, a statement that lacks a file or a package is left out."""
        try:
            exec(code, space)
        except Exception as error:
            if self.session.done or not is_ours(error):
                raise
            self.skipped = self.skipped or error
            self.session.is_rough = True

    def bring_in(
        self, name: str, space: Any = None, _: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        words = name.split(".")
        is_imitated = words[0] in IMITATED and not level
        if is_imitated and (words[0] == "pygame" or not self.find(words[:1])):
            return functools.reduce(getattr, words[1:] if wanted else [], IMITATED[words[0]])
        return super().bring_in(name, space, _, wanted, level)

    def installed(self, name: str, wanted: Any) -> Any:
        return None if name.split(".")[0] in INERT else super().installed(name, wanted)

    def play(self, call: str | None) -> None:
        """Runs the program until there is a scene."""
        session = self.session
        session.count_afresh()
        frames = []
        try:
            main = self.module_of(self.files[0])
            if call:
                getattr(main, call)()
            session.run_threads()
            for screen in list(session.screens.values()):
                screen.linger()
            if self.skipped and not session.done:
                session.note(self.skipped)
        except BaseException as error:
            if session.scene:
                return
            if not isinstance(error, SystemExit):
                session.note(self.skipped if self.skipped and not session.done else error)
            frames, was_searching = outside_searches(error)
            # A search that fails leaves its trial marks behind.
            session.is_trying = was_searching
        session.take_scene(frames=frames)


def outside_searches(error: BaseException) -> tuple[list[types.FrameType], bool]:
    """The program's frames that the error passed through, and whether it came out of a search."""
    frames = []
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_code is Searches.outermost.__code__:
            return frames, True
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
    return frames, False
