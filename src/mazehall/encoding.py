"""How a game turns views and actions into the fixed arrays of a learning environment, without NumPy."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate
from math import prod
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from mazehall.engine.rules import Json, Setup

MOST = 127
View = TypeVar("View")


class Feature(NamedTuple):
    """`size` numbers, each from `low` to `high`."""

    size: int = 1
    high: int = 1
    low: int = 0


class Layout:
    """Named fields along the last axis of an array of int8. The axes of `grid` come before it."""

    def __init__(self, grid: tuple[int, ...] = (), /, **fields: Feature) -> None:
        self.fields = fields
        *starts, self.depth = accumulate((field.size for field in fields.values()), initial=0)
        self.start = dict(zip(fields, starts, strict=True))
        self.shape = (*grid, self.depth)
        self.size = prod(self.shape)


class Vector:
    """An observation without a grid, being filled in. Numbers past a field's bounds stop at them."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.values = array("b", bytes(layout.size))

    def put(self, name: str, value: int | None, index: int = 0) -> None:
        size, high, low = self.layout.fields[name]
        if not 0 <= index < size:
            raise IndexError(f"`{name}` has no place {index}")
        value = value or 0
        self.values[self.layout.start[name] + index] = low if value < low else high if value > high else value

    def fill(self, name: str, values: Iterable[int | None], start: int = 0) -> None:
        size, high, low = self.layout.fields[name]
        numbers = [
            0 if not value else low if value < low else high if value > high else value for value in values
        ]
        if numbers and not 0 <= start <= size - len(numbers):
            raise IndexError(f"`{name}` has no place for {len(numbers)} numbers from {start}")
        first = self.layout.start[name] + start
        self.values[first : first + len(numbers)] = array("b", numbers)

    def choose(self, name: str, value: Any, among: Sequence[Any], group: int = 0) -> None:
        """One-hot, or all 0 for a value that is not among those. A field may hold several such groups."""
        if value in among:
            self.put(name, 1, group * len(among) + among.index(value))


def blocks(**sizes: int) -> tuple[dict[str, int], int]:
    """The first action number of each block, and how many numbers they take in all."""
    *starts, total = accumulate(sizes.values(), initial=0)
    return dict(zip(sizes, starts, strict=True)), total


class Encoding(ABC, Generic[View]):
    """It is given views, never the state."""

    #: Trained agents depend on every number here. Raise this with any change to them.
    version: ClassVar[int] = 0
    layout: ClassVar[Layout]
    #: How many numbers the game's own actions take. If `waits`, the next one stands for doing nothing.
    actions: ClassVar[int]
    waits: ClassVar[bool] = False
    #: Options without which the game does not fit this encoding.
    fixed_options: ClassVar[Json] = {}

    @abstractmethod
    def observe(self, view: View) -> bytearray | array[int]:
        """A fresh buffer of `layout.size` signed bytes."""

    @abstractmethod
    def numbers(self, legal: list[Json], view: View) -> list[int]:
        """A different number for each legal action."""

    def check(self, setup: Setup) -> None:
        """Raise a `ValueError` that says why, if a pack's content or an option does not fit these arrays."""
        return

    def progress(self, view: View) -> int:
        """A count that rises by one with each step towards a win. Only its changes matter."""
        return 0

    def situation(self, view: View) -> Hashable:
        """One of a few keys, if views that share it share their legal list, so that it can be kept."""
        return None

    def may_wait(self, view: View) -> bool:
        return False
