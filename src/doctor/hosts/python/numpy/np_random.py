"""
`numpy.random`. It draws from the standard `random`, so that the doctor sees each draw and can set
its seed. So every result is one that numpy could give, but not the one that it gives for a seed.
"""

import math
import random
from collections.abc import Callable
from operator import index
from typing import Any

from .np_array import make, ndarray, values_of, with_axes
from .np_creation import arange, array, shape_from
from .np_dtypes import FLOAT, INT, dtype
from .np_layout import fresh
from .np_refusal import fail, refuse, strict
from .np_scalars import integer


def drawn(draw: Callable[[], Any], size: Any, cell_type: dtype) -> Any:
    if size is None:
        return draw()
    layout = fresh(shape_from(size))
    return make([draw() for _ in range(layout.size)], layout, cell_type)


@strict
def seed(seed: Any = None) -> None:
    """The doctor tries seeds of its own."""


@strict
def randint(low: int, high: int | None = None, size: Any = None) -> Any:
    numbers = range(low) if high is None else range(low, high)
    if not numbers and size is None:
        fail(ValueError, "low >= high")
    return drawn(lambda: random.choice(numbers), size, INT)


@strict
def random_sample(size: Any = None) -> Any:
    return drawn(random.random, size, FLOAT)


@strict
def rand(*shape: int) -> Any:
    return drawn(random.random, shape or None, FLOAT)


@strict
def uniform(low: float = 0.0, high: float = 1.0, size: Any = None) -> Any:
    return drawn(lambda: random.uniform(float(low + 0), float(high + 0)), size, FLOAT)


@strict
def choice(a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
    is_count = isinstance(a, (int, integer))
    options = arange(index(a)) if is_count else with_axes(a)
    if options.layout.ndim != 1 or (options.layout.size == 0 and size is None):
        fail(ValueError, "a must be 1-dimensional, and cannot be empty")
    values = list(values_of(options))
    weights = [1.0] * len(values) if p is None else list(map(float, p))
    if p is not None and (min(weights) < 0 or not math.isclose(sum(weights), 1)):
        refuse("these probabilities")

    def draw() -> Any:
        (at,) = random.choices(range(len(values)), weights)
        if not replace:
            weights[at] = 0.0
        return values[at]

    found = drawn(draw, size, options.cell_type)
    return options.cell_type.box(found) if size is None and not is_count else found


@strict
def shuffle(x: Any) -> None:
    if type(x) is ndarray:
        x[...] = x[random.sample(range(len(x)), len(x))]
    else:
        random.shuffle(x if type(x) is list else refuse("shuffling this"))


@strict
def permutation(x: Any) -> ndarray:
    made = arange(index(x)) if isinstance(x, (int, integer)) else array(x)
    shuffle(made)
    return made


RANDOM = {one.__name__: one for one in (seed, randint, rand, uniform, choice, shuffle, permutation)}
RANDOM |= {"random": random_sample, "random_sample": random_sample}
