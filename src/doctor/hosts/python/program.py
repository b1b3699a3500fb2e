"""The Python half of host.ts. Results cross as JSON, in the shapes of hosts/host.ts."""

import ast
import enum
import json
import os
import random
import re
import symtable
import sys
import time
import traceback
import tracemalloc
import types
import warnings
from itertools import chain, islice, repeat
from operator import length_hint
from typing import Any, NoReturn

from .clocks import clocks_on
from .imitated_module import imitated
from .loader import FILE, Compiled, File, Interruption, World, ignore, imported_by, wants_input
from .numpy import without_numpy
from .outline import outline_of
from .stand_ins import AS_A_VALUE, REFUSED, StandIn, touched
from .statements import SHIFT
from .tracer import Tracer
from .values import fields_of

Json = dict[str, Any]
# Python counts only searches and `while` loops, where JavaScript counts every call and loop.
STEP = 20
LOOPS_A_SEARCH = 5
MOST_PARTS = 40
# About what a search takes for one position in Python itself.
SECONDS_A_STEP = 5e-6

warnings.simplefilter("ignore")
time.sleep = os.system = sys.unraisablehook = ignore
# A low limit would stop the doctor itself, and a high one would let a search crash Python.
sys.setrecursionlimit = ignore
# Under Pyodide, to trace its memory makes a search many times slower.
tracemalloc.start = ignore
# The doctor is given no pictures, sounds or fonts, and a program may refuse to start without them.
MEDIA = re.compile(r"\.(?:png|jpe?g|gif|ico|bmp|wav|mp3|ogg|[ot]tf)$", re.I)
os.path.exists = lambda path, real=os.path.exists: bool(MEDIA.search(str(path))) or real(path)
sys.stdin = types.SimpleNamespace(readline=wants_input, read=wants_input)


def hang() -> NoReturn:
    raise Interruption("hang")


def counter(steps: int) -> tuple[Any, Any]:
    """A function that may be called that often, at the speed of C, and what it counts down."""
    left = repeat(None, steps)
    return chain(left, map(lambda _: hang(), repeat(None))).__next__, left


def program_error_of(error: BaseException) -> Json:
    frames = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    lines = [line % SHIFT for file, line in frames if file == FILE and line]
    kinds = {RecursionError: "recursion", NameError: "name", SystemExit: "input"}
    # The doctor is given only source, so a file of data or a package is as absent as a name.
    other = "name" if isinstance(error, (ImportError, OSError)) else "thrown"
    found = {
        "kind": getattr(error, "kind", None) or kinds.get(type(error), other),
        "detail": f"{type(error).__name__}: {error}"[:300],
        "line": lines[-1] if lines else None,
        "inAdapter": not lines,
    }
    if isinstance(error, SyntaxError):
        inside = error.filename == FILE
        line = error.lineno if inside else None
        return {"kind": "syntax", "detail": error.msg, "line": line, "inAdapter": not inside}
    return found


def plain(value: Any, levels: int = 5) -> Any:
    value = without_numpy(value)
    if isinstance(value, enum.Enum):
        return {"#": "symbol", "##": f"{type(value).__name__}.{value.name}"}
    if isinstance(value, StandIn):
        return {"#": "stand-in"}
    if isinstance(value, (types.FunctionType, types.BuiltinFunctionType, types.MethodType)):
        return {"#": "function"}
    if value is None or isinstance(value, (bool, int)):
        return value
    if isinstance(value, float):
        return max(-1e308, min(1e308, value)) if value == value else None
    if isinstance(value, str):
        return value[:40]
    if levels == 0:
        return None
    if isinstance(value, (list, tuple)):
        parts = [(f"[{index}]", part) for index, part in enumerate(value[:12])]
    elif isinstance(value, dict):
        parts = [(f"[{key!r}]", part) for key, part in islice(value.items(), MOST_PARTS)]
    else:
        is_own = isinstance(value, (type, types.ModuleType)) and "program_" in repr(value)
        fields = (vars(value) if is_own else fields_of(value)).items()
        parts = [(f".{key}", one) for key, one in fields if key[:2] != "__" and not callable(one)]
    kind = {"#": "tuple"} if isinstance(value, tuple) else {}
    return kind | {access: plain(part, levels - 1) for access, part in parts[:MOST_PARTS]}


def outside_names(adapter: str) -> list[str]:
    tables = [symtable.symtable(adapter, "<adapter>", "exec")]
    for table in tables:
        tables += table.get_children()
    return sorted({s.get_name() for table in tables for s in table.get_symbols() if s.is_global()})


class Program:
    def __init__(self, source: str, files: str, steps_to_start: int) -> None:
        self.source = source
        self.steps_to_start = steps_to_start // STEP
        self.files: list[File] = []
        self.unread = None
        for file in json.loads(files):
            try:
                self.files.append(File(file["name"], file["text"]))
            except SyntaxError as error:
                self.unread = self.unread or program_error_of(error)
        # One file may show that all those that it works with are in Python 2.
        for file in self.files if any(one.is_old for one in self.files) else []:
            near = imported_by(file, self.files)
            for other in near if any(one.is_old for one in near) else []:
                other.is_old = True
        self.compiled: dict[str, list[Compiled]] = {}
        self.adapter = ("", None, [])
        self.doubts: set[str] = set()
        self.clocks = {
            name: imitated(name, members, __import__(name))
            for name, members in clocks_on(self.seconds_passed).items()
        }

    def outline(self) -> Json:
        names = {file.tree: file.path[-1] for file in self.files}
        return {"outline": outline_of(names, self.source), "unread": self.unread}

    def count_steps(self, built_ins: Json, steps: int | None) -> None:
        """With no steps, a top level is running, and a search that it starts is not wanted."""
        built_ins["_step"], self.loops_left = counter(steps or self.steps_to_start)
        built_ins["_search"], self.searches_left = counter((steps or 0) // LOOPS_A_SEARCH)
        self.left_at_reading = self.steps_left()

    def steps_left(self) -> int:
        return length_hint(self.loops_left) + length_hint(self.searches_left)

    def seconds_passed(self) -> float:
        """Time goes by the steps that are taken, and a reading is one of them."""
        left = self.steps_left()
        self.seconds += (self.left_at_reading - left + 1) * SECONDS_A_STEP
        self.left_at_reading = left
        return self.seconds

    def reset(self, adapter: str, line: int, searches: list[int], stops: bool) -> Json:
        key = f"{line} {searches} {stops}"
        if key not in self.compiled:
            nodes = [node for file in self.files for node in ast.walk(file.tree)]
            functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
            names = [one.name for one in functions if stops and one.lineno in searches]
            home = next(file for file in self.files if file.holds(line))
            nearest = sorted(self.files, key=home.distance_to)
            self.compiled[key] = [Compiled(file, searches, line, names) for file in nearest]
        if adapter != self.adapter[0]:
            code = compile(adapter, "<adapter>", "exec")
            self.adapter = (adapter, code, outside_names(adapter))
        random.seed(0)
        touched.clear()
        self.seconds = 0.0
        self.world = World(self.compiled[key], self.count_steps, self.clocks)
        self.space = vars(self.world.module_of(self.world.files[0]))
        # The adapter may also name what another file defines, such as the class of the board.
        _, code, names = self.adapter
        for name in names:
            for file in self.world.files:
                if name in file.file.defined and name not in self.space:
                    self.space[name] = getattr(self.world.module_of(file), name, None)
        # A top level that numpy's subset refused may have left any variable wrong.
        self.doubts = {AS_A_VALUE} if REFUSED in touched else set()
        exec(code, self.space)
        return {}

    def declared(self) -> Json:
        tasks = [task for task in ("move", "score") if callable(self.space.get(f"doctor_{task}"))]
        return {"sides": plain(self.space.get("doctor_sides")), "task": tasks[0] if tasks else None}

    def call(self, board: str, turn: str, seed: int, steps: int) -> Json:
        # With one seed for all boards, a rare draw would come up always or never.
        random.seed(f"{seed}{board}")
        before = random.getstate()
        touched.clear()
        steps = min(steps // STEP, sys.maxsize)
        self.count_steps(self.world.builtins, steps)
        function = self.space.get("doctor_move") or self.space["doctor_score"]
        try:
            found = {"value": plain(function(board, turn))}
        except BaseException as error:
            found = {"programError": program_error_of(error)}
        searched = steps // LOOPS_A_SEARCH - length_hint(self.searches_left) > 1
        facts = {"random": random.getstate() != before, "touched": sorted(touched | self.doubts)}
        return found | facts | {"searched": searched}

    def trace(self, board: str, turn: str, steps: int, traced: list[int], limits: Any) -> Json:
        files = self.world.files
        statements = {line: one for file in files for line, one in file.statements.items()}
        # A decorated function's code starts on the line of its first decorator.
        starts = {line - above: line for line in traced for above in (2, 1, 0)}
        starts = {at: line for at, line in starts.items() if at == line or self.is_decorator(at)}
        tracer = Tracer(statements, starts, *limits)
        tracer.watch(*[code for file in files for code in file.codes])
        try:
            self.call(board, turn, 1, steps)
        finally:
            tracer.stop()
        return {"log": tracer.log}

    def is_decorator(self, line: int) -> bool:
        return self.source.split("\n")[line - 1].lstrip().startswith("@")

    def ask(self, request: str) -> str:
        method, *given = json.loads(request)
        try:
            return json.dumps(getattr(self, method)(*given))
        except BaseException as error:
            return json.dumps(program_error_of(error))
