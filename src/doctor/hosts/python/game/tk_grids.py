"""Which widgets can be seen, and which of them stand three by three."""

from typing import Any

from .layout import lattices

# The rows, and the columns, of a widget and of all that it is inside, outermost first.
Place = tuple[tuple[float, ...], tuple[float, ...]]
MOST_GRIDS = 3
WINDOW_SIZE = 500


def place_in_parent(widget: Any, packed_before: int) -> tuple[float, float]:
    layout = widget._my_layout
    if widget._my_manager == "grid":
        return float(layout["row"]), float(layout["column"])
    if widget._my_manager == "place":
        y, x = (
            float(layout.get(a, 0)) + WINDOW_SIZE * float(layout.get(f"rel{a}", 0)) for a in "yx"
        )
        return y, x
    side = layout.get("side", "top")
    step = -packed_before if side in ("right", "bottom") else packed_before
    return (0, step) if side in ("left", "right") else (step, 0)


def shown_in(parent: Any, place: Place) -> list[tuple[Place, Any]]:
    """Of widgets in one cell of a grid, only the one on top."""
    children = [one for one in parent._my_children if one._my_manager not in ("", "removed")]
    packed = sorted(one._my_layout["order"] for one in children if one._my_manager == "pack")
    on_top = {}
    for child in children:
        is_packed = child._my_manager == "pack"
        at = place_in_parent(child, packed.index(child._my_layout["order"]) if is_packed else 0)
        is_beside = child._my_manager == "menu" or child._my_layout.get("sticky") in tuple(
            "nsewNSEW"
        )
        on_top[at, child._my_manager, is_beside and child._my_number] = child
    found = []
    for ((row, column), *_), child in on_top.items():
        inner = (*place[0], row), (*place[1], column)
        found.append((inner, child))
        if child._my_children:
            found += shown_in(child, inner)
    return found


def shown(windows: list[Any]) -> list[tuple[Place, Any]]:
    """The newest window first."""
    open_ones = [window for window in reversed(windows) if window._my_manager]
    return [one for at, window in enumerate(open_ones) for one in shown_in(window, ((at,), (0,)))]


def grids_among(placed: list[tuple[Place, Any]]) -> list[list[Any]]:
    """A row of other buttons may stand by the board, so the most uniform grid comes first."""
    by_depth: dict[Any, dict[Place, Any]] = {}
    for place, widget in placed:
        if not widget._my_children and widget._my_manager != "menu":
            by_depth.setdefault((place[0][0], len(place[0])), {})[place] = widget
    grids = []
    for widgets in by_depth.values():
        by_shape: dict[str, list[Place]] = {}
        for place, widget in widgets.items() if len(widgets) > 9 else ():
            by_shape.setdefault(shape_of(widget), []).append(place)
        wordless = [place for place, one in widgets.items() if len(one._my_label().strip()) < 2]
        for places in [*by_shape.values(), wordless, widgets]:
            for lattice in lattices(places) if 9 <= len(places) <= 30 else ():
                if (grid := [widgets[place] for place in lattice]) not in grids:
                    grids.append(grid)
    grids = [grid for grid in grids if sum(map(has_words, grid)) < 5]
    found: list[list[Any]] = []
    for grid in sorted(grids, key=unevenness):
        if not any(one in other for other in found for one in grid):
            found.append(grid)
    return found[:MOST_GRIDS]


def unevenness(grid: list[Any]) -> tuple[int, int]:
    return len(set(map(shape_of, grid))), sum(len(one._my_label()) for one in grid)


def has_words(widget: Any) -> bool:
    return not hasattr(type(widget), "create_line") and len(widget._my_label().strip()) > 5


def shape_of(widget: Any) -> str:
    options = widget._my_options
    return f"{type(widget).__name__} {options.get('width')} {options.get('height')}"
