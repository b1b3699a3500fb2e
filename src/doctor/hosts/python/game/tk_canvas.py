"""tkinter's canvas. It keeps its items, so that a click can find the one under it."""

from typing import Any

from .layout import Box, Point, box_around, grids_on, holds, middle_of, without_marks
from .session import Session
from .tk_widgets import TkWidget, sequence_of

KINDS = ("line", "rectangle", "oval", "text", "image", "polygon", "arc", "window", "bitmap")


def flat(values: Any) -> list[Any]:
    is_nested = isinstance(values, (list, tuple))
    return [one for part in values for one in flat(part)] if is_nested else [values]


class Item:
    def __init__(self, kind: str, numbers: list[float], options: dict[str, Any]) -> None:
        self.kind, self.numbers, self.options = kind, numbers, options

    def tags(self) -> list[str]:
        tags = self.options.get("tags", self.options.get("tag", ()))
        return tags.split() if isinstance(tags, str) else list(map(str, flat(tags)))

    def box(self) -> Box:
        points = zip(self.numbers[::2], self.numbers[1::2], strict=False)
        left, top, right, bottom = box_around(points)
        # Words and pictures are given by one point, and their true size is not known.
        reach = 10 if len(self.numbers) == 2 else 0
        return left - reach, top - reach, right + reach, bottom + reach


class Canvas(TkWidget):
    def __init__(self, *given: Any, **options: Any) -> None:
        self._my_items: dict[int, Item] = {}
        self._my_made = 0
        self._my_current: int | None = None
        self._my_tag_handlers: dict[tuple[str, str], Any] = {}
        super().__init__(*given, **options)

    def _my_create(self, kind: str, given: Any, options: dict[str, Any]) -> int:
        self._my_check()
        self._my_made += 1
        self._my_items[self._my_made] = Item(kind, list(map(float, flat(given))), options)
        if isinstance(widget := options.get("window"), TkWidget):
            x, y = self._my_items[self._my_made].numbers
            widget._my_lay_out("place", {"x": x, "y": y})
        return self._my_made

    def _my_found(self, tag: Any) -> list[Item]:
        return [self._my_items[number] for number in self.find_withtag(tag)]

    def _my_is_clicked(self) -> bool:
        own = [*self._my_handlers, *self.winfo_toplevel()._my_handlers]
        return bool(self._my_tag_handlers) or any(one.startswith("<Button") for one in own)

    def _my_label(self) -> str:
        """For a canvas that is one cell."""
        return " ".join(str(one.options.get("text", one.kind)) for one in self._my_items.values())

    def _my_choices(self) -> list[str]:
        return []

    def _my_drawing(self) -> tuple[list[Box], Point]:
        shapes = [one.box() for one in self._my_items.values() if one.kind != "text"]
        return shapes, (self.winfo_width(), self.winfo_height())

    def _my_grids(self) -> list[list[Point]]:
        return grids_on(*self._my_drawing()) if self._my_is_clicked() else []

    def _my_spots(self) -> list[tuple[Point, str]]:
        texts = [
            (middle_of(one.box()), str(one.options.get("text", "")))
            for one in self._my_items.values()
            if one.kind == "text" and one.options.get("state") != "hidden"
        ]
        return without_marks(texts, *self._my_drawing()) if self._my_is_clicked() else []

    def _my_send(self, sequence: str, event: Any) -> None:
        if sequence == "<Button-1>":
            under = [n for n, item in self._my_items.items() if is_hit(item, (event.x, event.y))]
            self._my_current = under[-1] if under else None
        for tag in [*self.gettags("current"), str(self._my_current)]:
            if handler := self._my_tag_handlers.get((tag, sequence)):
                Session.now.call_back(handler, event)
        super()._my_send(sequence, event)

    def find_withtag(self, tag: Any) -> tuple[int, ...]:
        tag = tag[0] if isinstance(tag, (tuple, list)) and tag else tag
        tag = self._my_current if tag == "current" else tag
        if not isinstance(tag, str) or tag.isdigit():
            return (int(tag),) if tag and int(tag) in self._my_items else ()
        return tuple(n for n, item in self._my_items.items() if tag == "all" or tag in item.tags())

    def find_all(self) -> tuple[int, ...]:
        return tuple(self._my_items)

    def find_overlapping(self, x1: float, y1: float, x2: float, y2: float) -> tuple[int, ...]:
        boxes = [(number, item.box()) for number, item in self._my_items.items()]
        return tuple(n for n, b in boxes if b[0] <= x2 and x1 <= b[2] and b[1] <= y2 and y1 <= b[3])

    def find_closest(self, x: float, y: float, *_: object) -> tuple[int, ...]:
        def gap(number: int) -> float:
            left, top, right, bottom = self._my_items[number].box()
            return max(left - x, x - right, top - y, y - bottom, 0)

        return (min(reversed(self._my_items), key=gap),) if self._my_items else ()

    def delete(self, *tags: Any) -> None:
        for tag in tags:
            for number in self.find_withtag(tag):
                widget = self._my_items.pop(number).options.get("window")
                if isinstance(widget, TkWidget):
                    widget.forget()

    def itemconfigure(self, tag: Any, cnf: Any = None, **options: Any) -> None:
        for item in self._my_found(tag):
            item.options |= (cnf or {}) | options

    def itemcget(self, tag: Any, name: str) -> str:
        return next((str(item.options.get(name, "")) for item in self._my_found(tag)), "")

    def gettags(self, tag: Any) -> tuple[str, ...]:
        return next((tuple(item.tags()) for item in self._my_found(tag)), ())

    def addtag_withtag(self, new: str, tag: Any) -> None:
        for item in self._my_found(tag):
            item.options["tags"] = [*item.tags(), new]

    def coords(self, tag: Any, *given: Any) -> list[float]:
        for item in self._my_found(tag):
            item.numbers = list(map(float, flat(given))) or item.numbers
            return list(item.numbers)
        return []

    def bbox(self, tag: Any = "all") -> Box | None:
        corners = [item.box()[at : at + 2] for item in self._my_found(tag) for at in (0, 2)]
        return box_around(corners) if corners else None

    def move(self, tag: Any, *by: float) -> None:
        for item in self._my_found(tag):
            item.numbers = [number + by[at % 2] for at, number in enumerate(item.numbers)]

    def tag_bind(self, tag: Any, sequence: str, func: Any, add: Any = None) -> None:
        self._my_tag_handlers[str(tag), sequence_of(sequence)] = func

    def tag_unbind(self, tag: Any, sequence: str, funcid: Any = None) -> None:
        self._my_tag_handlers.pop((str(tag), sequence_of(sequence)), None)

    def tag_raise(self, tag: Any, *_: object) -> None:
        for number in self.find_withtag(tag):
            self._my_items[number] = self._my_items.pop(number)

    def tag_lower(self, tag: Any, *_: object) -> None:
        self._my_items = {n: self._my_items[n] for n in self.find_withtag(tag)} | self._my_items

    def canvasx(self, position: float) -> float:
        return float(position)

    itemconfig, canvasy = itemconfigure, canvasx


def is_hit(item: Item, point: Point) -> bool:
    """A shape with no fill lets a click through."""
    is_solid = item.kind in ("text", "image", "polygon") or item.options.get("fill")
    is_there = item.kind != "line" and item.options.get("state") not in ("hidden", "disabled")
    return bool(is_solid) and is_there and holds(item.box(), point)


def creator(kind: str) -> Any:
    return lambda self, *given, **options: self._my_create(kind, given, options)


for kind in KINDS:
    setattr(Canvas, f"create_{kind}", creator(kind))
