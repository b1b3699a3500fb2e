"""Gives a program in Python 2 the syntax and the meanings of that language. No line moves."""

import ast
import functools
import re
from typing import Any

from .parsing import without_command

ONLY_IN_PYTHON_2 = re.compile(
    r"^\s*print +[^\s(=]|\braw_input[(),]|\bxrange\(|\bsys\.maxint\b|^\s*import Tkinter\b", re.M
)
REMARK = re.compile(r"""(\"{3}|'{3}).*?\1|#[^\n]*""", re.S)
OLD_PRINT = re.compile(r"(.*?\bprint\b)\s*(?:>>)?(?![\s(=])(.*?)(\s+#[^'\"]*)?")
OLD_RAISE = re.compile(r"^(\s*raise [\w.]+) *, *(.+)")
RENAMED = {"maxint": "maxsize", "has_key": "__contains__"}
RENAMED |= {f"iter{view}": view for view in ("keys", "values", "items")}
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def is_python_2(text: str) -> bool:
    return bool(ONLY_IN_PYTHON_2.search(REMARK.sub("", text)))


def as_python_3(line: str) -> str:
    """For a line that Python 3 refuses."""
    if found := OLD_PRINT.fullmatch(line):
        # It goes on in the next line, so there is no end to put a bracket at.
        is_open = found[2].count("(") > found[2].count(")") or found[2].count('"""') % 2
        if is_open or line.endswith("\\"):
            return f"{found[1].removesuffix('print')}_printed.line = {found[2]}"
        stays_on_line = found[2].rstrip().endswith(",")
        return f"{found[1]}({found[2]}{' end=chr(32)' if stays_on_line else ''})"
    return without_command(OLD_RAISE.sub(r"\1(\2)", line)).replace("<>", "!=")


class Printed:
    """Prints what is assigned to it, for a `print` that cannot be made a call."""

    def __init__(self, built_ins: dict[str, Any]) -> None:
        vars(self)["built_ins"] = built_ins

    def __setattr__(self, _: str, value: Any) -> None:
        self.built_ins["print"](*value if isinstance(value, tuple) else [value])


def as_list(function: Any) -> Any:
    return lambda *given: list(function(*given))


def divide(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def in_order(value: Any) -> tuple[bool, Any]:
    """None comes before everything else, so a search could start from a best score of None."""
    return value is not None, value


def as_list_if_view(value: Any) -> Any:
    return list(value) if isinstance(value, VIEWS) else value


VIEWS = tuple(type(view) for view in ({}.keys(), {}.values(), {}.items()))
BUILT_INS = {"xrange": range, "reduce": functools.reduce, "long": int, "basestring": str}
BUILT_INS |= {function.__name__: as_list(function) for function in (range, map, filter, zip)}
BUILT_INS |= {"_divide": divide, "_in_order": in_order, "_listed": as_list_if_view}


def call_of(name: str, *given: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(given), []), given[0])


class OldMeanings(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        self.own_functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.divides_truly = any(
            isinstance(node, ast.alias) and node.name == "division" for node in nodes
        )
        self.may_be_none = {
            ast.unparse(name)
            for node in nodes
            if isinstance(node, ast.Assign) and re.search(r"\bNone\b", ast.unparse(node.value))
            for target in node.targets
            for name in getattr(target, "elts", [target])
        }

    def has_none(self, operands: list[ast.expr]) -> bool:
        return any(ast.unparse(one) in self.may_be_none for one in operands)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self.divides_truly or not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(call_of("_divide", node.left, node.right), node)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """With no brackets, `except ValueError, error` names the error."""
        match node.type:
            case ast.Tuple([kind, ast.Name(name)]) if kind.col_offset == node.type.col_offset:
                node.type, node.name = kind, name
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr not in self.own_functions:
            node.attr = RENAMED.get(node.attr, node.attr)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        operands = [node.left, *node.comparators]
        if all(isinstance(op, ORDERINGS) for op in node.ops) and self.has_none(operands):
            node.left, *node.comparators = [call_of("_in_order", one) for one in operands]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        gives_list = getattr(node.func, "attr", None) in ("keys", "values", "items")
        self.generic_visit(node)
        name = getattr(node.func, "id", None)
        is_extreme = name in {"max", "min"} - self.own_functions and not node.keywords
        if is_extreme and len(node.args) > 1 and self.has_none(node.args):
            node.keywords = [ast.keyword("key", ast.Name("_in_order", ast.Load()))]
        return call_of("_listed", node) if gives_list else node
