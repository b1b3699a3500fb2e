"""pygame's surfaces. In place of pixels, each keeps the boxes and words that are drawn on it."""

import re
from typing import Any

from .blame import Imitation
from .layout import Box, box_around, holds, middle_of
from .loader import ignore
from .pygame_rect import Rect, numbers_of
from .small_modules import Picture

MOST_MARKS = 200
# The size of a picture that the doctor was not given.
PICTURE_SIZE = (100, 100)
SCENERY = re.compile(r"back ?g|\bbg\b|board|grid|logo|title|icon$", re.I)
COSMETIC = re.compile(r"set_\w+|(?:un)?lock|scroll")


class Surface(Imitation, is_bare=True):
    def __init__(self, size: Any = (0, 0), *_: object, **__: object) -> None:
        self._my_size = int(size[0]), int(size[1])
        self._my_shapes: dict[Box, None] = {}
        self._my_texts: dict[Box, str] = {}
        # What it says as a whole: a line of text, or the name of a picture.
        self._my_words = ""
        self._my_is_text = False

    def __getattr__(self, name: str) -> Any:
        if COSMETIC.fullmatch(name):
            return ignore
        raise AttributeError(f"'Surface' has no {name!r}", name=name, obj=self)

    def _my_mark(self, box: Box) -> None:
        if len(self._my_shapes) < MOST_MARKS:
            self._my_shapes[box] = None

    def _my_write(self, box: Box, words: str) -> None:
        if words and len(self._my_texts) < MOST_MARKS:
            self._my_texts[box] = words

    def _my_cover(self, box: Box) -> None:
        for covered in [one for one in self._my_texts if holds(box, middle_of(one))]:
            del self._my_texts[covered]

    def fill(self, color: Any, rect: Any = None, *_: object, **__: object) -> None:
        if rect is None:
            self._my_shapes.clear()
            self._my_texts.clear()
        else:
            draw_rect(self, color, rect)

    def blit(self, source: Any, dest: Any = (0, 0), *_: object, **__: object) -> Rect:
        x, y = dest[0], dest[1]
        if not isinstance(source, Surface):
            return Rect(x, y, 0, 0)
        width, height = source._my_size
        box = x, y, x + width, y + height
        if not source._my_is_text:
            self._my_mark(box)
            # Whether a picture lets anything through is not known, but a backdrop does not.
            if width >= self._my_size[0] * 0.9:
                self._my_cover(box)
        self._my_write(box, source._my_words)
        for left, top, right, bottom in list(source._my_shapes):
            self._my_mark((x + left, y + top, x + right, y + bottom))
        for (left, top, right, bottom), words in list(source._my_texts.items()):
            self._my_write((x + left, y + top, x + right, y + bottom), words)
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
        copy._my_shapes, copy._my_texts = dict(self._my_shapes), dict(self._my_texts)
        return copy

    convert = convert_alpha = copy

    def subsurface(self, *place: Any) -> "Surface":
        return scaled(self, Rect(*place).size)


def scaled(surface: Any, size: Any, *_: object) -> Surface:
    copy = Surface(size)
    if isinstance(surface, Surface):
        copy._my_words, copy._my_is_text = surface._my_words, surface._my_is_text
    return copy


def load_picture(file: Any, *_: object) -> Surface:
    surface = Surface(PICTURE_SIZE)
    name = re.sub(r"[_-]+", " ", Picture(file)._my_name)
    surface._my_words = "" if SCENERY.search(name) else name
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


class FreeFont(Font, is_bare=True):
    """The font of `pygame.freetype`."""

    def get_rect(self, text: str, *_: object, **__: object) -> Rect:
        return Rect((0, 0), Font.size(self, text))

    def render(self, text: Any, *_: object, **__: object) -> tuple[Surface, Rect]:
        return super().render(text), self.get_rect(text)

    def render_to(self, surface: Surface, dest: Any, text: str, *_: object, **__: object) -> Rect:
        return surface.blit(super().render(text), dest)


def draw_rect(surface: Any, color: Any, rect: Any, width: int = 0, *_: Any, **__: Any) -> Rect:
    x, y, w, h = numbers_of((rect,))
    surface._my_mark((x, y, x + w, y + h))
    if not width and surface._my_texts:
        surface._my_cover((x, y, x + w, y + h))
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
