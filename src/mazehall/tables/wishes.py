"""The wish to take back a turn, while it waits for the other players' answers."""

from __future__ import annotations

from typing import NamedTuple

from mazehall.tables.course import Point


class Wish(NamedTuple):
    point: Point
    #: The seats that have yet to agree.
    waiting: set[int]


class Wishes:
    def __init__(self) -> None:
        self.open: Wish | None = None
        self._refused: dict[int, Point] = {}

    def make(self, wish: Wish) -> None:
        self.open = wish

    def refuse(self) -> None:
        """It cannot be made again for the same turn, so nobody can hold up the table by asking."""
        if self.open:
            self._refused[self.open.point.seat] = self.open.point
        self.open = None

    def was_refused(self, point: Point) -> bool:
        return self._refused.get(point.seat) is point
