"""What a program's text says, in the shape of Outline in hosts/outline.ts."""

import ast
import json
import re
from typing import Any

Json = dict[str, Any]
UNKNOWN = {"kind": "other", "text": ""}
INFINITY = re.compile(r"([-+]?)(?:float\('([-+]?)inf\w*'\)|(?:\w+\.)?(?:inf|Inf|infinity|maxsize))")
# What is compared with a count is no mark and no blank.
IS_COUNT = re.compile(r"len\(.*\)|depth")
MAY_BE_BOARD = re.compile(r"\b(?:9|10)\b|\b3\b.*\b3\b|(?:,[^,]*){8}|'.{9}'")
# A board of any size, as in `[[' ' for _ in range(n)] for _ in range(n)]`.
SIZED = re.compile(r"\[\[\S+(?: ')?(?: for \w+ in range\([\w.]+\)\]){2}")
# The same as an array, as in `np.zeros((self.rows, self.columns))`.
SHAPED = re.compile(r"^(\S+\.(?:zeros|full)\()[(\[][A-Za-z_][\w.]*, [\w.]+[)\]]")
MAKES_ARRAY = {"zeros", "ones", "full", "empty", "array", "asarray", "reshape", "astype"}


def last_name(node: ast.AST) -> str | None:
    return getattr(node, "id", None) or getattr(node, "attr", None)


class Reader(ast.NodeVisitor):
    def __init__(self, lines: list[str], enums: set[str]) -> None:
        self.lines = lines
        self.enums = enums
        self.definitions: list[Json] = []
        self.boards: dict[str, None] = {}
        self.owner: str | None = None
        self.file = ""

    def expression(self, node: ast.expr) -> Json:
        text = ast.unparse(node)
        if endless := INFINITY.fullmatch(text):
            sign = "-" if [endless[1], endless[2]].count("-") == 1 else ""
            return {"kind": "constant", "text": f'{sign}float("inf")'}
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return {"kind": "constant", "text": json.dumps(node.value, ensure_ascii=False)}
        is_member = isinstance(node, ast.Attribute) and last_name(node.value) in self.enums
        if is_member:
            # An adapter can name the enumeration without the module that it is in.
            return {"kind": "constant", "text": f"{last_name(node.value)}.{node.attr}"}
        if isinstance(node, ast.Constant) or re.fullmatch(r"[-+][\d.e]+", text):
            return {"kind": "constant", "text": text.removeprefix("+")}
        if isinstance(node, ast.IfExp):
            options = [self.expression(node.body), self.expression(node.orelse)]
            return {"kind": "choice", "text": text, "options": options}
        if name := last_name(node):
            return {"kind": "name" if text == name else "member", "name": name, "text": text}
        return {"kind": "other", "text": text}

    def define(self, node: ast.AST, line: int, naming: Json) -> None:
        outer = getattr(self, "into", None), self.owner
        lists = {key: [] for key in ("uses", "reads", "calls", "symbols", "assignments")}
        self.into = {"line": line, "file": self.file, "text": "", "parameters": []}
        self.into |= {"returnsValue": False} | lists | naming
        self.definitions.append(self.into)
        self.owner = None
        for statement in node.body:
            self.visit(statement)
        inside = list(ast.walk(node)) if naming["name"] else []
        stored = {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        shared = {name for n in inside for name in getattr(n, "names", []) if isinstance(name, str)}
        own = (stored - shared) | {n.arg for n in inside if isinstance(n, ast.arg)}
        self.into["uses"] = [name for name in dict.fromkeys(self.into["uses"]) if name not in own]
        self.into, self.owner = outer

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        outer, self.owner = self.owner, node.name
        fields = [part for part in node.body if isinstance(part, ast.AnnAssign)]
        # A dataclass's fields are its constructor's parameters.
        if fields and (node.decorator_list or "NamedTuple" in map(last_name, node.bases)):
            parameters = [self.parameter(last_name(one.target), one.value) for one in fields]
            naming = {"name": node.name, "owner": node.name, "kind": "constructor"}
            self.define(ast.Module([], []), node.lineno, naming | {"parameters": parameters})
        self.generic_visit(node)
        self.owner = outer

    def parameter(self, name: str, fallback: ast.expr | None) -> Json:
        return {"name": name, "fallback": fallback and self.expression(fallback)}

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        marks = {last_name(one) for one in node.decorator_list}
        kind = "static" if marks & {"staticmethod", "classmethod"} else "method"
        kind = "constructor" if node.name == "__init__" else kind if self.owner else "function"
        given = [*node.args.posonlyargs, *node.args.args]
        defaults = [None] * (len(given) - len(node.args.defaults)) + node.args.defaults
        parameters = [self.parameter(a.arg, d) for a, d in zip(given, defaults, strict=True)]
        naming = {
            "name": self.owner if kind == "constructor" else node.name,
            "owner": self.owner,
            "kind": kind,
            "parameters": parameters[bool(self.owner) and "staticmethod" not in marks :],
            "text": "\n".join(self.lines[node.lineno - 1 : node.end_lineno]),
        }
        self.define(node, node.lineno, naming)

    def assign(self, target: ast.expr, value: ast.expr | None) -> None:
        if isinstance(target, (ast.Tuple, ast.List)):
            options = [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]
            for option in options:
                parts = getattr(option, "elts", [])
                for at, part in enumerate(target.elts):
                    self.assign(part, parts[at] if at < len(parts) else None)
            return
        found = self.expression(value) if value else UNKNOWN
        if name := last_name(target):
            self.into["assignments"].append({"name": name, "value": found})
        else:
            self.into["symbols"].append(found)

    def generic_visit(self, node: ast.AST) -> None:
        into = self.into
        match node:
            case ast.Name():
                into["uses"].append(node.id)
            case ast.Attribute():
                into["uses"].append(f".{node.attr}")
                into["reads"].append(f"{last_name(node.value)}.{node.attr}")
            case ast.ImportFrom(module=module) if module:
                into["reads"] += [f"{module.split('.')[-1]}.{one.name}" for one in node.names]
            case ast.Subscript():
                into["reads"].append(f"{last_name(node.value)}[]")
            case ast.Return(value=value) if value:
                into["returnsValue"] = True
            case ast.Compare() if not isinstance(node.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
                if not IS_COUNT.fullmatch(ast.unparse(node.left)):
                    into["symbols"] += map(self.expression, [node.left, *node.comparators])
            case ast.Assign():
                for target in node.targets:
                    self.assign(target, node.value)
            case ast.AnnAssign(value=value) if value:
                self.assign(node.target, value)
            case ast.AugAssign(op=ast.Add() | ast.Sub(), value=ast.Constant(value=1)):
                text = "++" if isinstance(node.op, ast.Add) else "--"
                name = last_name(node.target) or ""
                into["assignments"].append({"name": name, "value": UNKNOWN | {"text": text}})
            case ast.AugAssign() | ast.For():
                self.assign(node.target, None)
            case ast.Call():
                dot = "." if isinstance(node.func, ast.Attribute) else ""
                given = [self.expression(one) for one in node.args]
                keywords = {one.arg: self.expression(one.value) for one in node.keywords if one.arg}
                callee = dot + (last_name(node.func) or "")
                into["calls"].append({"callee": callee, "given": given, "keywords": keywords})
                into["symbols"] += given if callee == ".count" else []
        makers = (ast.List, ast.ListComp, ast.Dict, ast.DictComp, ast.BinOp, ast.Tuple)
        is_list = isinstance(node, ast.Call) and last_name(node.func) == "list"
        is_array = isinstance(node, ast.Call) and last_name(node.func) in MAKES_ARRAY
        if is_list or is_array or isinstance(node, makers):
            # The file with the search may not import numpy itself.
            text = re.sub(r"^(?:np|numpy)\.", '__import__("numpy").', ast.unparse(node))
            if len(text) < 300 and (is_array or MAY_BE_BOARD.search(text)) and "input(" not in text:
                self.boards[text] = None
            if is_array and SHAPED.match(text):
                self.boards[SHAPED.sub(r"\1(3, 3)", text)] = None
            elif text not in self.boards and SIZED.fullmatch(text):
                self.boards[re.sub(r"range\([\w.]+\)", "range(3)", text)] = None
        super().generic_visit(node)


def outline_of(files: dict[ast.Module, str], source: str) -> Json:
    """`files` has the name of each file under its tree."""
    classes = [node for tree in files for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    enums = {c.name for c in classes if any("Enum" in ast.unparse(base) for base in c.bases)}
    reader = Reader(source.split("\n"), enums)
    for tree, name in files.items():
        reader.file = name
        if tree.body:
            reader.define(tree, tree.body[0].lineno, {"name": "", "kind": "function"})
    bases = {one.name: [name for b in one.bases if (name := last_name(b))] for one in classes}
    return {"definitions": reader.definitions, "boards": list(reader.boards), "bases": bases}
