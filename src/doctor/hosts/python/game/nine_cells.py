"""Reads nine cells from a value, or from printed text."""

import enum
import re
from typing import Any

from .blame import Imitation, bare_kinds
from .numpy import without_numpy
from .reachable import ATOMS, SEQUENCES, own_fields, parts_of

MOST_FIELDS = 12
HAS_ITEMS = (str, dict, *SEQUENCES)
# By the side of a grid: all of it, what follows its headings, or what lies between its drawn lines.
CELLS_AMONG = {3: slice(None), 4: slice(1, None), 5: slice(None, None, 2)}
BARS = re.compile(r"[|│┃║¦]+")
COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
RULE = re.compile(r"[-+=_~*|\s\u2500-\u257f]*")


def items_of(value: Any) -> Any:
    """What a sequence or a dictionary has, in order, if it is short enough to be a board."""
    if not isinstance(value, HAS_ITEMS):
        value = without_numpy(value)
    if not isinstance(value, HAS_ITEMS) or len(value) > 10:
        return ()
    if not isinstance(value, dict):
        return list(value)
    if len(value) not in (3, 9, 10):
        return ()
    is_numbered = all(isinstance(k, (*ATOMS, tuple)) and re.search(r"\d", str(k)) for k in value)
    return [value[key] for key in (sorted(value, key=str) if is_numbered else value)]


def text_of(cell: Any) -> str:
    """An object, such as the player who owns the cell, goes by its class and its first word."""
    if type(cell) in (str, int):
        return repr(cell)[:24]
    if isinstance(cell, enum.Enum):
        return cell.name
    cell = without_numpy(cell)
    if isinstance(cell, ATOMS):
        return repr(cell + 0.0 if isinstance(cell, float) else cell)[:24]
    if isinstance(cell, type):
        return cell.__name__
    atoms = [part for _, part in parts_of(cell) if isinstance(part, ATOMS)]
    words = [part for part in atoms if isinstance(part, (str, enum.Enum))]
    shown = atoms[:4] if isinstance(cell, SEQUENCES) else (words or atoms)[:1]
    return f"{type(cell).__name__}({', '.join(map(text_of, shown))})"


def readings_of(cells: list[Any]) -> dict[str, list[str]]:
    """Cells that have parts are also read once for each part."""
    if any(isinstance(cell, (*ATOMS, type)) for cell in cells):
        return {"": [text_of(cell) for cell in cells]}
    parts = [dict(parts_of(cell)) for cell in cells]
    if isinstance(cells[0], Imitation) and not any(parts):
        return {}
    found = {"": [text_of(cell) for cell in cells]}
    for access in list(parts[0])[:MOST_FIELDS]:
        column = [one.get(access) for one in parts]
        if not bare_kinds.issuperset(map(type, column)):
            found[f"[*]{access}"] = [text_of(part) for part in column]
    return found


def boards_of(value: Any) -> dict[str, list[str]]:
    """Each way to read the value as a board, under what to add to the value's name."""
    items = items_of(value)
    if len(items) in CELLS_AMONG and not isinstance(value, str):
        rows = [items_of(row) or items_of(only_list_in(row)) for row in items]
        cells, is_square = CELLS_AMONG[len(items)], {*map(len, rows)} == {len(items)}
        items = [cell for row in rows[cells] for cell in row[cells]] if is_square else ()
    if len(items) == 10 and not isinstance(value, str):
        return readings_of(items[1:]) | {"[:9]": [text_of(cell) for cell in items[:9]]}
    return readings_of(items) if len(items) == 9 else {}


def only_list_in(row: Any) -> Any:
    lists = [part for part in own_fields(row).values() if isinstance(part, list)]
    return lists[0] if len(lists) == 1 else ()


def row_in(line: str) -> list[str] | None:
    cells = BARS.split(line)
    if len(cells) == 5:
        cells = cells[1:4]
    elif len(cells) == 4:
        cells = cells[:3] if not cells[3].strip() else cells[1:]
    elif len(cells) == 1:
        cells = re.findall(r"'[^']*'|(?<=\[)[^\[\],']{1,3}(?=\])|[^\s,\[\]]+", line)
        cells = list(cells[0]) if len(cells) == 1 else cells
    cells = [cell.strip(" _\t'") for cell in cells]
    is_row = len(cells) == 3 and all(len(cell) <= 2 or cell == "None" for cell in cells)
    return cells if is_row else None


def ends_in_legend(boards: list[list[str]]) -> bool:
    """A board with no numbers on it may be followed by one that only shows which key is which."""
    digits = [sum(cell.isdigit() for cell in cells) for cells in boards[-2:]]
    return digits == [0, 9] and len({*boards[-1]}) == 9


def printed_boards(text: str) -> list[list[str]]:
    """Three rows with nothing but rules between them are a board. So are the last three of four."""
    boards: list[list[str]] = []
    rows: list[list[str]] = []
    for line in [*COLOUR.sub("", text).split("\n"), "the end"]:
        is_rule = RULE.fullmatch(line) and re.search(r"[-=─━═]{2}", line)
        if not is_rule and (row := row_in(line)):
            rows.append(row)
        elif not is_rule and (line.strip() or len(rows) >= 3):
            rows = rows[1:] if len(rows) == 4 else rows if len(rows) % 3 == 0 else []
            boards += [sum(rows[at : at + 3], []) for at in range(0, len(rows), 3)]
            rows = []
    return boards[:-1] if ends_in_legend(boards) else boards
