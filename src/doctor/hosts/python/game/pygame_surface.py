"""pygame's surfaces. In place of pixels, each keeps the boxes and words that are drawn on it."""

import re
from typing import Any

from .blame import Imitation
from .layout import Box, box_around
from .loader import ignore
from .pygame_rect import Rect, numbers_of
from .small_modules import Picture

MOST_MARKS = 200
# The size of a picture that the doctor was not given.
PICTURE_SIZE = (100, 100)
COSMETIC = re.compile(r"set_\w+|(?:un)?lock|scroll")


class Surface(Imitation, is_bare=True):
    def __init__(self, size: Any = (0, 0), *_: object, **__: object) -> None:
        self._my_size = int(size[0]), int(size[1])
        # Each box, with its words if it has any, in the order of drawing.
        self._my_marks: dict[Box, str] = {}
        # What it says as a whole: a line of text, or the name of a picture.
        self._my_words = ""
        self._my_is_text = False

    def __getattr__(self, name: str) -> Any:
        if COSMETIC.fullmatch(name):
            return ignore
        raise AttributeError(f"'Surface' has no {name!r}", name=name, obj=self)

    def _my_mark(self, box: Box, words: str = "", covers: bool = False) -> None:
        marks = self._my_marks
        if covers:
            left, top, right, bottom = box
            for one in [one for one in marks if marks[one]]:
                if (
                    left <= (one[0] + one[2]) / 2 <= right
                    and top <= (one[1] + one[3]) / 2 <= bottom
                ):
                    del marks[one]
        if len(marks) < MOST_MARKS:
            marks[box] = words or marks.get(box, "")

    def fill(self, color: Any, rect: Any = None, *_: object, **__: object) -> None:
        if rect is None:
            self._my_marks.clear()
        else:
            draw_rect(self, color, rect)

    def blit(self, source: Any, dest: Any = (0, 0), *_: object, **__: object) -> Rect:
        x, y = dest[0], dest[1]
        if not isinstance(source, Surface):
            return Rect(x, y, 0, 0)
        width, height = source._my_size
        covers = not source._my_is_text and width >= self._my_size[0] * 0.9
        self._my_mark((x, y, x + width, y + height), source._my_words, covers)
        for (left, top, right, bottom), words in list(source._my_marks.items()):
            self._my_mark((x + left, y + top, x + right, y + bottom), words)
        return Rect(x, y, width, height)

    def blits(self, pairs: Any, *_: object) -> list[Rect]:
        return [self.blit(*one) for one in pairs]

    def get_rect(self, **places: Any) -> Rect:
        rect = Rect(0, 0, *self._my_size)
        for name, value in places.items():
            setattr(rect, name, value)
        return rect

    def get_size(self) -> tuple[int, int]:
        return self._my_size

    def get_width(self) -> int:
        return self._my_size[0]

    def get_height(self) -> int:
        return self._my_size[1]

    def copy(self, *_: object, **__: object) -> "Surface":
        copy = scaled(self, self._my_size)
        copy._my_marks = dict(self._my_marks)
        return copy

    convert = convert_alpha = copy


def scaled(surface: Any, size: Any, *_: object) -> Surface:
    copy = Surface(size)
    if isinstance(surface, Surface):
        copy._my_words, copy._my_is_text = surface._my_words, surface._my_is_text
    return copy


def load_picture(file: Any, *_: object) -> Surface:
    surface = Surface(PICTURE_SIZE)
    surface._my_words = re.sub(r"[_-]+", " ", Picture(file)._my_name)
    return surface


class Font(Imitation, is_bare=True):
    def __init__(self, name: Any = None, size: Any = 20, *_: object, **__: object) -> None:
        self._my_height = int(size)

    __getattr__ = Surface.__getattr__

    def size(self, text: str) -> tuple[int, int]:
        return len(text) * self._my_height * 2 // 5, self._my_height

    def get_height(self) -> int:
        return self._my_height

    get_linesize = get_height

    def render(self, text: Any, *_: object, **__: object) -> Surface:
        surface = Surface(self.size(text or ""))
        surface._my_words, surface._my_is_text = str(text or ""), True
        return surface


def draw_rect(surface: Any, color: Any, rect: Any, width: int = 0, *_: Any, **__: Any) -> Rect:
    x, y, w, h = numbers_of((rect,))
    surface._my_mark((x, y, x + w, y + h), covers=not width)
    return Rect(x, y, w, h)


def draw_lines(surface: Any, color: Any, closed: Any, points: Any, *_: Any, **__: Any) -> Rect:
    left, top, right, bottom = box = box_around((one[0], one[1]) for one in points)
    surface._my_mark(box)
    return Rect(left, top, right - left, bottom - top)


def draw_line(surface: Any, color: Any, start_pos: Any, end_pos: Any, *_: Any, **__: Any) -> None:
    x, y, to_x, to_y = *start_pos, *end_pos
    surface._my_mark((min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)))


def draw_circle(surface: Any, color: Any, center: Any, radius: float, *_: Any, **__: Any) -> Rect:
    return draw_rect(surface, color, (center[0] - radius, center[1] - radius, *[2 * radius] * 2), 1)


def draw_polygon(surface: Any, color: Any, points: Any, *_: Any, **__: Any) -> Rect:
    return draw_lines(surface, color, True, points)


DRAW = {"rect": draw_rect, "ellipse": draw_rect, "circle": draw_circle, "polygon": draw_polygon}
DRAW |= {"line": draw_line, "aaline": draw_line, "lines": draw_lines, "aalines": draw_lines}
