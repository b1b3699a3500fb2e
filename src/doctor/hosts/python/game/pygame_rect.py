"""pygame's rectangles and vectors."""

import math
from collections.abc import Iterator
from typing import Any

from .blame import Imitation

# Where each named point is, in halves of the width and of the height.
POINTS = {
    "topleft": (0, 0), "midtop": (1, 0), "topright": (2, 0),
    "midleft": (0, 1), "center": (1, 1), "midright": (2, 1),
    "bottomleft": (0, 2), "midbottom": (1, 2), "bottomright": (2, 2),
}  # fmt: skip
EDGES = {"_my_x": ("_my_w", "left centerx right"), "_my_y": ("_my_h", "top centery bottom")}


def pair(given: Any) -> Any:
    return given[0] if len(given) == 1 else given


def numbers_of(given: Any) -> Any:
    """The four numbers of a rectangle, in any of the ways that one may be given."""
    while len(given) == 1:
        given = getattr(given[0], "rect", given[0])
    return (*given[0], *given[1]) if len(given) == 2 else given


class Rect(Imitation, is_bare=True):
    def __init__(self, *given: Any) -> None:
        self._my_x, self._my_y, self._my_w, self._my_h = map(int, numbers_of(given))

    update = __init__

    def __iter__(self) -> Iterator[int]:
        return iter((self._my_x, self._my_y, self._my_w, self._my_h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, at: Any) -> Any:
        return [*self][at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Rect, tuple, list)) and [*self] == [*other]

    def __repr__(self) -> str:
        return f"<rect{(*self,)}>"

    @property
    def size(self) -> tuple[int, int]:
        return self._my_w, self._my_h

    @size.setter
    def size(self, size: Any) -> None:
        self._my_w, self._my_h = map(int, size)

    def copy(self) -> "Rect":
        return Rect(*self)

    def move(self, *by: Any) -> "Rect":
        x, y = pair(by)
        return Rect(self._my_x + x, self._my_y + y, self._my_w, self._my_h)

    def inflate(self, *by: Any) -> "Rect":
        x, y = map(int, pair(by))
        return Rect(self._my_x - x // 2, self._my_y - y // 2, self._my_w + x, self._my_h + y)

    def move_ip(self, *by: Any) -> None:
        self.update(self.move(*by))

    def inflate_ip(self, *by: Any) -> None:
        self.update(self.inflate(*by))

    def collidepoint(self, *point: Any) -> bool:
        x, y = pair(point)
        return 0 <= x - self._my_x < self._my_w and 0 <= y - self._my_y < self._my_h

    def colliderect(self, *given: Any) -> bool:
        x, y, w, h = numbers_of(given)
        return -w < x - self._my_x < self._my_w and -h < y - self._my_y < self._my_h

    def collidelist(self, others: Any) -> int:
        return next((at for at, other in enumerate(others) if self.colliderect(other)), -1)

    def contains(self, *given: Any) -> bool:
        x, y, w, h = numbers_of(given)
        return 0 <= x - self._my_x <= self._my_w - w and 0 <= y - self._my_y <= self._my_h - h


def edge(start: str, length: str, halves: int) -> property:
    def read(rect: Rect) -> int:
        return getattr(rect, start) + getattr(rect, length) * halves // 2

    def write(rect: Rect, value: float) -> None:
        setattr(rect, start, int(value) - getattr(rect, length) * halves // 2)

    return property(read, write)


def point(across: property, down: property) -> property:
    def write(rect: Rect, value: Any) -> None:
        across.fset(rect, value[0])
        down.fset(rect, value[1])

    return property(lambda rect: (across.fget(rect), down.fget(rect)), write)


for start, (length, names) in EDGES.items():
    for halves, name in enumerate(names.split()):
        setattr(Rect, name, edge(start, length, halves))
for name, (across, down) in POINTS.items():
    setattr(Rect, name, point(edge("_my_x", "_my_w", across), edge("_my_y", "_my_h", down)))
Rect.x, Rect.y = Rect.left, Rect.top
Rect.w = Rect.width = edge("_my_w", "_my_w", 0)
Rect.h = Rect.height = edge("_my_h", "_my_h", 0)


class Vector2(Imitation, is_bare=True):
    def __init__(self, x: Any = 0, y: Any = None) -> None:
        both = (x, y) if y is not None else x if hasattr(x, "__len__") else (x, x)
        self.x, self.y = map(float, both)

    def __len__(self) -> int:
        return 2

    def __getitem__(self, at: Any) -> Any:
        return (self.x, self.y)[at]

    def __eq__(self, other: Any) -> bool:
        return hasattr(other, "__len__") and [*self] == [*other]

    def __add__(self, other: Any) -> "Vector2":
        return Vector2(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Any) -> "Vector2":
        return Vector2(self.x - other[0], self.y - other[1])

    def __mul__(self, factor: float) -> "Vector2":
        return Vector2(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> "Vector2":
        return Vector2(self.x / divisor, self.y / divisor)

    def __floordiv__(self, divisor: float) -> "Vector2":
        return Vector2(self.x // divisor, self.y // divisor)

    def distance_to(self, other: Any) -> float:
        return math.dist(self, other)

    __radd__, __rmul__ = __add__, __mul__
