"""Choices that several seats make in secret, and that are revealed together."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from mazehall.engine.errors import IllegalAction

T = TypeVar("T")


class Sealed(Struct, Generic[T], frozen=True):
    """Who must choose, and what each has chosen so far. A pick can change until the game reveals them."""

    seats: tuple[int, ...]
    picks: tuple[T | None, ...]

    @classmethod
    def among(cls, seats: Iterable[int]) -> Sealed[T]:
        seats = tuple(seats)
        return cls(seats, (None,) * len(seats))

    def choose(self, seat: int, pick: T | None) -> Sealed[T]:
        """Make or change a pick. `None` takes it back."""
        if seat not in self.seats:
            raise IllegalAction("engine.not_choosing")
        place = self.seats.index(seat)
        return Sealed(self.seats, (*self.picks[:place], pick, *self.picks[place + 1 :]))

    def pick_of(self, seat: int | None) -> T | None:
        return self.picks[self.seats.index(seat)] if seat is not None and seat in self.seats else None

    @property
    def ready(self) -> list[int]:
        return list(self.reveal())

    @property
    def waiting(self) -> list[int]:
        return [seat for seat, pick in zip(self.seats, self.picks, strict=True) if pick is None]

    @property
    def complete(self) -> bool:
        return None not in self.picks

    def reveal(self) -> dict[int, T]:
        return {seat: pick for seat, pick in zip(self.seats, self.picks, strict=True) if pick is not None}
