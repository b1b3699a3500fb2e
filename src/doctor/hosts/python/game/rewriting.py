"""Compiles a file so that its game can be counted, watched and stopped."""

import ast
import types

from .loader import FILE, Counter, File
from .starts import WAITS, is_main_part, names_in
from .stop_early import calls_any

LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)
ENDLESS = {"count", "cycle", "repeat", "iter"}
CACHES = {"cache", "lru_cache"}
WEIGHS = {"max", "min", "append", "argmax", "sorted"}


def placed(text: str, beside: ast.AST) -> ast.stmt:
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, beside)
    return statement


def tries_moves(node: ast.stmt, scorers: list[str]) -> bool:
    """Whether it is a loop that scores one move after another, and asks a person nothing."""
    if not isinstance(node, (ast.For, ast.Assign, ast.Return)):
        return False
    inside = list(ast.walk(node))
    if not any(isinstance(part, LOOPS) and calls_any(part, scorers) for part in inside):
        return False
    names = names_in([node])
    compares = any(isinstance(part, (ast.Lt, ast.LtE, ast.Gt, ast.GtE)) for part in inside)
    weighs = compares or names & WEIGHS or not isinstance(node, ast.For)
    return bool(weighs) and not names & (WAITS | {"event", "collidepoint"})


def scorers_in(files: list[File], searches: dict[int, str]) -> list[str]:
    """The searches, and the functions that call one for a single move."""
    names = list(searches.values())
    functions = [n for file in files for n in ast.walk(file.tree) if isinstance(n, ast.FunctionDef)]
    return names + [
        one.name
        for one in functions
        if calls_any(one, names)
        and isinstance(one.body[-1], ast.Return)
        and not any(isinstance(part, LOOPS) for part in ast.walk(one))
    ]


class Rewriter(Counter):
    def __init__(self, searches: dict[int, str], scorers: list[str]) -> None:
        super().__init__([])
        self.names_by_line = searches
        self.scorers = scorers
        self.is_thinking = False

    def visit(self, node: ast.AST) -> ast.AST:
        """While moves are tried, the board holds marks that nobody sees."""
        is_search = isinstance(node, ast.FunctionDef) and node.lineno in self.names_by_line
        if self.is_thinking or not (is_search or tries_moves(node, self.scorers)):
            return super().visit(node)
        self.is_thinking = True
        node = super().visit(node)
        self.is_thinking = False
        if is_search:
            return node
        trial = placed("with _trying(): 0", node)
        trial.body = [node]
        return trial

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if node.lineno not in self.names_by_line:
            return super().visit_FunctionDef(node)
        # An answer from a cache is a search too.
        is_cached = [bool(names_in([one]) & CACHES) for one in node.decorator_list]
        node.decorator_list.insert([*is_cached, True].index(True), placed("_watched", node).value)
        return self.generic_visit(node)

    def visit_For(self, node: ast.For) -> ast.AST:
        is_endless = names_in([node.iter]) & ENDLESS
        return self.count(node, "_step") if is_endless else self.generic_visit(node)

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """A bare `except:` must not keep the program from being stopped."""
        self.generic_visit(node)
        if node.handlers:
            node.handlers.insert(0, placed("try: 0\nexcept _Stop: raise", node).handlers[0])
        return node


class Script:
    """A file, compiled statement by statement, both to be imported and to be started."""

    def __init__(self, file: File, searches: dict[int, str], scorers: list[str]) -> None:
        self.file = file
        tree = file.parse()
        self.names = sorted({node.id for node in ast.walk(tree) if isinstance(node, ast.Name)})
        self.words = names_in([tree])
        tree = ast.fix_missing_locations(Rewriter(searches, scorers).visit(file.as_meant(tree)))
        self.future = [n for n in tree.body if getattr(n, "module", None) == "__future__"]
        self.imported: list[types.CodeType] = []
        self.started: list[types.CodeType] = []
        for node in tree.body:
            is_main = is_main_part(node)
            codes = self.compiled(node.body if is_main else [node])
            self.started += codes
            self.imported += [] if is_main else codes

    def compiled(self, statements: list[ast.stmt]) -> list[types.CodeType]:
        codes = []
        for node in statements:
            try:
                codes.append(compile(ast.Module([*self.future, node], []), FILE, "exec"))
            except SyntaxError:
                pass  # Such as a `return` outside any function.
        return codes
