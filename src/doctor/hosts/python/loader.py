"""Starts a program: each statement of a top level may fail or be left out, and nothing waits."""

import ast
import builtins
import copy
import os
import re
import sys
import types
from typing import Any, NoReturn

from .imitated_module import imitated
from .numpy import import_numpy
from .parsing import parse
from .python_2 import BUILT_INS, OldMeanings, Printed, as_python_3, is_python_2
from .quick_copy import QUICK_COPY
from .stand_ins import StandIn
from .statements import SHIFT, statements_by_line
from .stop_early import calls_any, stop_early

FILE = "<program>"
# Parts of the standard library that need a screen or reach outside.
OUTSIDE = {"tkinter", "turtle", "curses", "webbrowser", "subprocess", "js", "pyodide_js", "pyodide"}
# To look for a package that is not there takes longer than all the rest of a start.
missing: set[str] = set()
# It only makes a program faster. Its decorators are stand-ins, which leave a function as it is.
NUMBA = imitated("numba", {"prange": range})


class Interruption(BaseException):
    """Not an Exception, so that a program's loop for bad input does not catch it."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Counter(ast.NodeTransformer):
    """Counts a step in each recursion and each `while`."""

    def __init__(self, searches: list[int]) -> None:
        self.searches = searches

    def count(self, node: ast.AST, name: str) -> ast.AST:
        self.generic_visit(node)
        step = ast.Expr(ast.Call(ast.Name(name, ast.Load()), [], []))
        node.body.insert(0, ast.copy_location(step, node))
        step.end_lineno = step.lineno
        step.end_col_offset = step.col_offset
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.count(node, "_step")

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.lineno % SHIFT in self.searches:
            return self.count(node, "_search")
        is_recursive = calls_any(node, [node.name])
        return self.count(node, "_step") if is_recursive else self.generic_visit(node)


def top_statements(body: list[ast.stmt], line: int) -> list[ast.stmt]:
    """
    What a top level runs, one by one. The part for `__main__` is opened up, and so is any function
    that has the line `line` inside another, so that a search in a closure can be reached.
    """
    found = []
    for node in body:
        inner = [n for n in ast.walk(node) if n is not node and isinstance(n, ast.FunctionDef)]
        holds = any(one.lineno % SHIFT == line for one in inner)
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            found += top_statements(node.body, line)
        elif isinstance(node, ast.FunctionDef) and holds:
            opened = copy.deepcopy(node)
            for part in ast.walk(opened):
                if isinstance(part, ast.Nonlocal):
                    part.__class__ = ast.Global
            found += [node, *top_statements(opened.body, line)]
        else:
            found.append(node)
    return found


class File:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.path = re.sub(r"\.\w+$", "", name or "program").split("/")
        self.text = text.expandtabs(8) if re.search(r"^\t", text, re.M) else text
        self.tree = self.parse()
        targets = [one for node in self.tree.body for one in getattr(node, "targets", [node])]
        self.defined = {getattr(one, "name", None) or getattr(one, "id", None) for one in targets}
        self.is_old = is_python_2(text)

    def parse(self) -> ast.Module:
        return parse(self.text, FILE, as_python_3)

    def as_meant(self, tree: ast.Module) -> ast.Module:
        return ast.fix_missing_locations(OldMeanings(tree).visit(tree)) if self.is_old else tree

    def distance_to(self, other: "File") -> tuple[bool, int]:
        """Of two files with one name, an import means the nearer."""
        shared = os.path.commonprefix([other.path[:-1], self.path[:-1]])
        return other is not self, len(other.path) - 2 * len(shared)

    def holds(self, line: int) -> bool:
        body = self.tree.body
        return bool(body) and body[0].lineno <= line <= body[-1].end_lineno


def imported_by(file: File, files: list[File]) -> list[File]:
    """The file itself, and all that it imports, directly or not."""
    found = [file]
    for one in found:
        nodes = [n for n in ast.walk(one.tree) if isinstance(n, (ast.Import, ast.ImportFrom))]
        names = [alias.name for node in nodes for alias in node.names]
        names += [getattr(node, "module", None) or "" for node in nodes]
        words = {word for name in names for word in name.lower().split(".")}
        for other in files:
            path = other.path[:-1] if other.path[-1] == "__init__" else other.path
            if other not in found and path and path[-1].lower() in words:
                found.append(other)
    return found


class Compiled:
    """A file, compiled statement by statement."""

    def __init__(self, file: File, searches: list[int], line: int, stops_at: list[str]) -> None:
        """The function on `line` stops once it has called a search named in `stops_at`."""
        self.file = file
        tree = file.parse()
        self.statements = statements_by_line(tree)
        self.names = sorted({node.id for node in ast.walk(tree) if isinstance(node, ast.Name)})
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.lineno % SHIFT == line:
                stop_early(node.body, stops_at)
        tree = ast.fix_missing_locations(Counter(searches).visit(file.as_meant(tree)))
        future = [n for n in tree.body if getattr(n, "module", None) == "__future__"]
        self.codes: list[types.CodeType] = []
        for node in top_statements([n for n in tree.body if n not in future], line):
            try:
                self.codes.append(compile(ast.Module([*future, node], []), FILE, "exec"))
            except SyntaxError:
                pass  # Such as the `return` of a function that has been opened up.


def ignore(*_: object, **__: object) -> None:
    return None


def wants_input(*_: object) -> NoReturn:
    raise Interruption("input")


class World:
    """One start of a program. Its modules have built-ins of their own."""

    def __init__(self, files: list[Compiled], count_steps: Any, clocks: dict[str, Any]) -> None:
        """`clocks` take the place of the modules that tell the time."""
        self.files = files
        self.clocks = clocks
        self.modules: dict[Compiled, types.ModuleType] = {}
        self.builtins = vars(builtins) | (BUILT_INS if any(f.file.is_old for f in files) else {})
        self.builtins |= dict.fromkeys(["input", "raw_input", "exit", "quit"], wants_input)
        self.builtins |= {"print": ignore, "display": ignore, "__import__": self.bring_in}
        self.builtins["_printed"] = Printed(self.builtins)
        self.count_steps = count_steps

    def module_of(self, file: Compiled) -> types.ModuleType:
        if file not in self.modules:
            name = f"program_{len(self.modules)}"
            # A real module, since dataclasses look theirs up.
            module = self.modules[file] = sys.modules[name] = types.ModuleType(name)
            vars(module).update(__builtins__=self.builtins, __file__="program.py")
            for code in list(file.codes):
                self.count_steps(self.builtins, None)
                try:
                    exec(code, vars(module))
                except (Interruption, SystemExit):
                    # It is a game or a demonstration, and later starts need not wait for it.
                    file.codes.remove(code)
                except Exception:
                    pass
        return self.modules[file]

    def importable(self) -> list[Compiled]:
        return self.files

    def find(self, words: list[str]) -> Any:
        """A file of the program, or a folder of them, by the end of its path."""
        for file in self.importable():
            if file.file.path[-len(words) :] == words or file.file.path == words[-1:]:
                return self.module_of(file)
        folders = [file.file.path[:-1] for file in self.files]
        if not words[-1] or any(path[-len(words) :] == words for path in folders):
            return Folder(self, words)
        # Where the program was written, the case of a file's name may not have mattered.
        for file in self.importable() if words[0] not in sys.stdlib_module_names else []:
            is_named = file.file.path[-1].lower() == words[-1].lower()
            if is_named and file.file is not self.files[0].file:
                return self.module_of(file)
        return None

    def installed(self, name: str, wanted: Any) -> Any:
        if name in missing or name.split(".")[0] in OUTSIDE:
            return None
        if name == "copy":
            return QUICK_COPY
        if name == "numba":
            return NUMBA
        if name in self.clocks:
            return self.clocks[name]
        try:
            return builtins.__import__(name, {}, {}, wanted or ())
        except ImportError:
            missing.add(name)
            return None

    def bring_in(
        self, name: str, space: Any = None, _: Any = None, wanted: Any = (), level: int = 0
    ) -> Any:
        words = name.split(".")
        if found := self.find(words if wanted else words[:1]):
            return found
        if words[0] == "numpy":
            return import_numpy(words, wanted)
        if not level and (module := self.installed(name, wanted)):
            return module
        stand_in = StandIn(words[0])
        # `from tkinter import *` gives whatever the program uses and Python itself lacks.
        names = [name for file in self.files for name in file.names]
        stand_in.__all__ = [n for n in names if n not in self.builtins and n not in (space or {})]
        return stand_in


class Folder:
    def __init__(self, world: World, words: list[str]) -> None:
        self.world = world
        self.words = words

    def _names(self) -> dict[str, Any]:
        """What its own `__init__` has."""
        path = [*self.words, "__init__"]
        own = [one for one in self.world.files if one.file.path[-len(path) :] == path]
        return vars(self.world.module_of(own[0])) if own else {}

    @property
    def __all__(self) -> list[str]:
        """What `from folder import *` gives."""
        names = self._names()
        return names.get("__all__") or [name for name in names if not name.startswith("_")]

    def __getattr__(self, name: str) -> Any:
        if name in (names := self._names()):
            return names[name]
        # A class `Board` in a file `board` is not that file.
        is_file = any(name in file.file.path for file in self.world.files)
        if is_file and (found := self.world.find([name])):
            return found
        for file in self.world.files:
            if file.file.path[-1] == "__init__" and hasattr(self.world.module_of(file), name):
                return getattr(self.world.module_of(file), name)
        if found := self.world.find([name]):
            return found
        raise AttributeError(name)
