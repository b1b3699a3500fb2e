"""An array as text or bytes. Programs show it so, and use it as the key of a table."""

import math
import struct
from collections.abc import Sequence

from .np_array import ndarray, nested, values_of
from .np_dtypes import BOOL, FLOAT, INT
from .np_refusal import refuse, strict

LINE_WIDTH = 75
MOST_PRINTED = 1000


def float_words(values: Sequence[float]) -> list[str]:
    """Up to eight decimals, with the points below one another."""
    sizes = [abs(one) for one in values if one and math.isfinite(one)] or [1]
    if max(sizes) >= 1e6 or min(sizes) < 1e-4 or max(sizes) / min(sizes) > 1000:
        refuse("printing numbers with exponents")
    digits = [f"{one:.8f}".rstrip("0").split(".") for one in values]
    after = max([len(parts[1]) for parts in digits if len(parts) == 2], default=0)
    words = [one[0] if len(one) == 1 else f"{one[0]}.{one[1]:<{after}}" for one in digits]
    return [word.rjust(max(map(len, words))) for word in words]


def words_of(array: ndarray) -> list[str]:
    values, kind = values_of(array), array.cell_type.kind
    if len(values) > MOST_PRINTED or (kind == "O" and {list, ndarray} & set(map(type, values))):
        refuse("printing this array")
    if kind == "f":
        is_short = array.cell_type is FLOAT or all(one * 8 % 1 == 0 for one in values)
        return float_words(values) if is_short else refuse("the digits of a float32")
    words = list(map(repr, values))
    width = 5 if kind == "b" else max(map(len, words)) if kind in "iu" else 0
    return [word.rjust(width) for word in words]


def bracketed(rows: list, separator: str, indent: int, width: int) -> str:
    """`indent` is the column of the first bracket, and `width` the room for a line."""
    margin = " " * (indent + 1)
    if type(rows[0]) is list:
        depth = len(str(rows)) - len(str(rows).lstrip("[")) - 1
        inner = [bracketed(row, separator, indent + 1, width - 1) for row in rows]
        return "[" + (separator.rstrip() + "\n" * depth + margin).join(inner) + "]"
    lines = [margin]
    for word in rows:
        if len(lines[-1]) + len(word) > width - 1 and lines[-1] != margin:
            lines[-1:] = [lines[-1].rstrip(), margin]
        lines[-1] += word + separator
    return "[" + "\n".join(lines)[len(margin) : -len(separator)] + "]"


@strict
def as_text(array: ndarray) -> str:
    if array.layout.size == 0:
        return "[]"
    return bracketed(nested(words_of(array), array.layout.shape), " ", 0, LINE_WIDTH)


@strict
def as_code(array: ndarray) -> str:
    cell_type, shape = array.cell_type, array.layout.shape
    name = f"'{cell_type}'" if cell_type.kind == "U" else str(cell_type)
    if array.layout.size == 0:
        return f"array([], {'' if shape == (0,) else f'shape={shape}, '}dtype={name})"
    text = "array(" + bracketed(nested(words_of(array), shape), ", ", 6, LINE_WIDTH - 1)
    if any(cell_type is usual for usual in (BOOL, INT, FLOAT)):
        return f"{text})"
    ending = f"dtype={name})"
    fits = len(text.rsplit("\n", 1)[-1]) + len(ending) + 2 <= LINE_WIDTH
    return text + (", " if fits else ",\n      ") + ending


@strict
def as_bytes(array: ndarray) -> bytes:
    values, kind, size = values_of(array), array.cell_type.kind, array.cell_type.itemsize
    if kind == "U":
        return "".join([text.ljust(size // 4, "\0") for text in values]).encode("utf-32-le")
    if kind == "f" and any(map(math.isnan, values)):
        refuse("the bytes of nan")
    code = {"b": "?", "i": "bh.i...q", "u": "BH.I...Q", "f": "...f...d"}[kind][size - 1]
    return struct.pack(f"<{len(values)}{code}", *values)
