"""Random numbers that are the same on every machine and Python version.

Draw n is keyed BLAKE2b of n, so what has been drawn tells nothing of the seed or of later draws.
Records depend on every detail here.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Rng(Struct, frozen=True):
    """A place in a sequence of random numbers. It lives in a game's state."""

    key: bytes
    drawn: int = 0

    @classmethod
    def seeded(cls, seed: int, purpose: str = "") -> Rng:
        return cls(blake2b(f"{seed}/{purpose}".encode(), digest_size=32).digest())

    def stream(self) -> Stream:
        return Stream(self.key, self.drawn)


class Stream:
    """Draws numbers within one step of the rules; `rng()` gives the place to keep in the new state."""

    __slots__ = ("_drawn", "_key")

    def __init__(self, key: bytes, drawn: int) -> None:
        self._key = key
        self._drawn = drawn

    def rng(self) -> Rng:
        return Rng(self._key, self._drawn)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`. With 128 bits behind it, the bias is beyond measure."""
        digest = blake2b(self._drawn.to_bytes(8, "little"), key=self._key, digest_size=16).digest()
        self._drawn += 1
        return int.from_bytes(digest, "little") % bound

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def chance(self, probability: float) -> bool:
        return self.below(1 << 53) < probability * (1 << 53)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
