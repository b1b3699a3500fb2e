"""Which files of a program may start a game."""

import ast
import re
from collections.abc import Iterable
from typing import NamedTuple

from .loader import File, imported_by
from .outline import last_name

WAITS = {"input", "raw_input", "stdin", "mainloop", "Tk", "CTk", "set_mode", "cmdloop"}
WAITS |= {"getpass", "askstring", "askinteger"}
WITHOUT_PERSON = re.compile(r"train|bench|simul|compar|^(?:ai|bot)_?vs_?(?!human|player)", re.I)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


class Start(NamedTuple):
    file: File
    # A function to call after the top level, if that plays no game by itself.
    call: str | None


def is_main_part(node: ast.AST) -> bool:
    is_test = isinstance(node, ast.If) and not node.orelse
    return is_test and ast.unparse(node.test) == "__name__ == '__main__'"


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes for part in ast.walk(node) if (name := last_name(part))}


def reached_from(names: set[str], files: list[File]) -> set[str]:
    """To name a class is to reach all of its methods."""
    nodes = [node for file in files for node in ast.walk(file.tree)]
    unreached = [node for node in nodes if isinstance(node, DEFINITIONS)]
    aliases = [node for node in nodes if isinstance(node, ast.alias) and node.asname]
    while True:
        names = names | {alias.name for alias in aliases if alias.asname in names}
        reached = [node for node in unreached if node.name in names]
        if not reached:
            return names
        unreached = [node for node in unreached if node.name not in names]
        names = names | names_in(reached)


def uncalled_in(file: File, files: list[File]) -> list[str]:
    used = names_in(one.tree for one in files)
    functions = [node for node in file.tree.body if isinstance(node, ast.FunctionDef)]
    bare = [one.name for one in functions if len(one.args.args) == len(one.args.defaults)]
    return [
        name for name in bare if re.search("main|play|game|run|start", name, re.I)
        if name not in used or name in ("main", "play")
    ]  # fmt: skip


def starts_of(files: list[File], searches: set[str]) -> list[Start]:
    ranked = []
    for file in files:
        near = imported_by(file, files)
        top = [n for one in near for n in one.tree.body if one is file or not is_main_part(n)]
        at_top = names_in(node for node in top if not isinstance(node, DEFINITIONS))
        for call in [None, *uncalled_in(file, files)]:
            names = reached_from(at_top | {call}, near)
            if not names & WAITS:
                continue
            promise = (
                8 * bool(names & searches)
                + 2 * (call is None)
                + bool(re.search("main|game|gui|play|run", file.path[-1], re.I))
                + any(map(is_main_part, file.tree.body))
                - 6 * bool(re.search(r"(?<![a-z])test|Test", "/".join(file.path[-2:])))
                - 4 * bool(WITHOUT_PERSON.search(file.path[-1]))
                + bool(re.search("human|player|user", file.path[-1], re.I))
            )
            ranked.append((promise, Start(file, call)))
            break
    return [start for _, start in sorted(ranked, key=lambda one: -one[0])]
