"""Where the nine cells may be, on something that is drawn."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

Point = tuple[float, float]
# Left, top, right and bottom.
Box = tuple[float, float, float, float]
MARK = re.compile(r"\s*(?:\S?|(?:[xo]|cross|circle|nought|zero|blank|empty)(?: \w+)?)\s*", re.I)
MOST_GRIDS = 5
SMALLEST_CELL = 20
THICKEST_LINE = 25


def middle_of(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def holds(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def triples(values: list[Any]) -> Iterable[tuple[Any, Any, Any]]:
    return zip(values, values[1:], values[2:], strict=False)


def lattices(places: Iterable[tuple[Any, Any]]) -> list[list[tuple[Any, Any]]]:
    """Each three by three among some pairs of a row and a column, in reading order."""
    places = sorted(set(places))
    if len(places) == 9:
        rows = [places[at : at + 3] for at in (0, 3, 6)]
        return [[place for row in rows for place in sorted(row, key=lambda one: one[1])]]
    columns: dict[Any, set[Any]] = {}
    for row, column in places:
        columns.setdefault(row, set()).add(column)
    return [
        [(row, column) for row in rows for column in shared]
        for rows in triples([row for row in columns if len(columns[row]) >= 3])
        for shared in triples(sorted(set.intersection(*(columns[row] for row in rows))))
    ]


def is_even(grid: list[Point]) -> bool:
    (left, top), (right, bottom) = grid[0], grid[8]
    steps = [
        (left + (right - left) * (n % 3) / 2, top + (bottom - top) * (n // 3) / 2) for n in range(9)
    ]
    smallest = min(right - left, bottom - top) / 2
    return smallest >= SMALLEST_CELL and max(map(distance, grid, steps, strict=True)) < smallest / 4


def from_cells(boxes: list[Box]) -> Iterable[list[Point]]:
    by_size: dict[Any, list[Point]] = {}
    for box in boxes:
        size = round(box[2] - box[0]), round(box[3] - box[1])
        if min(size) >= SMALLEST_CELL:
            by_size.setdefault(size, []).append(middle_of(box)[::-1])
    for _, middles in sorted(by_size.items(), reverse=True):
        for places in lattices(middles)[:2]:
            if is_even(grid := [(x, y) for y, x in places]):
                yield grid


def between(lines: set[int]) -> list[float]:
    """The middles of three cells, from the lines that part them, with or without borders."""
    found = sorted(lines)
    gaps = zip([-THICKEST_LINE, *found], found, strict=False)
    found = [line for before, line in gaps if line - before >= SMALLEST_CELL]
    if len(found) not in (2, 3, 4):
        return []
    size = found[1] - found[0]
    start = found[0] - size if len(found) < 4 and found[0] > size * 0.7 else found[0]
    return [start + size * share for share in (0.5, 1.5, 2.5)]


def from_lines(boxes: list[Box]) -> Iterable[list[Point]]:
    long = 3 * SMALLEST_CELL
    upright = [b for b in boxes if b[2] - b[0] <= THICKEST_LINE and b[3] - b[1] >= long]
    level = [b for b in boxes if b[3] - b[1] <= THICKEST_LINE and b[2] - b[0] >= long]
    xs = between({round(middle_of(box)[0]) for box in upright})
    ys = between({round(middle_of(box)[1]) for box in level})
    if xs and ys:
        yield [(x, y) for y in ys for x in xs]


def thirds(left: float, top: float, width: float, height: float) -> list[Point]:
    shares = (1 / 6, 1 / 2, 5 / 6)
    return [(left + width * x, top + height * y) for y in shares for x in shares]


def from_size(width: float, height: float) -> Iterator[list[Point]]:
    """The board may be a picture, and words may stand above it, below it or beside it."""
    side = min(width, height)
    yield thirds(0, 0, side, side)
    yield thirds(0, 0, width, height)
    yield thirds(width - side, height - side, side, side)
    yield thirds((width - side) / 2, (height - side) / 2, side, side)
    yield thirds(width / 2 - side * 0.3, height / 2 - side * 0.3, side * 0.6, side * 0.6)


def grids_on(boxes: list[Box], size: Point) -> list[list[Point]]:
    """The middles of the cells, for each likely grid. One that is much like another is left out."""
    found: list[list[Point]] = []
    for grid in [*islice(from_cells(boxes), 3), *from_lines(boxes), *from_size(*size)]:
        near = abs(grid[1][0] - grid[0][0]) / 8
        if all(max(map(distance, grid, other, strict=True)) > near for other in found):
            found.append([(round(x), round(y)) for x, y in grid])
    return found[:MOST_GRIDS]


def without_marks(
    texts: list[tuple[Point, str]], boxes: list[Box], size: Point
) -> list[tuple[Point, str]]:
    """An X in a cell is no button. Where no cells are drawn, it must be in the very middle."""
    if not any(MARK.fullmatch(text) for _, text in texts):
        return texts
    drawn = next(chain(from_cells(boxes), from_lines(boxes)), None)
    grid = drawn or next(from_size(*size))
    near = (grid[1][0] - grid[0][0]) / (2 if drawn else 8)
    # A menu may lie over the board.
    buttons = [
        b for b in boxes if THICKEST_LINE < b[3] - b[1] < min(b[2] - b[0], size[1] / 2) / 1.5
    ]

    def is_mark(point: Point, text: str) -> bool:
        is_in_cell = MARK.fullmatch(text) and any(distance(point, cell) < near for cell in grid)
        return bool(is_in_cell) and not any(holds(button, point) for button in buttons)

    return [one for one in texts if not is_mark(*one)]


def distance(one: Point, other: Point) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
