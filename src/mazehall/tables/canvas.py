"""A shared drawing. Strokes are not part of the game, so they are relayed and kept in memory only."""

from __future__ import annotations

from mazehall.tables.errors import Refused
from mazehall.tables.limits import STROKE_NUMBERS, STROKES
from mazehall.tables.messages import Stroke


class Canvas:
    def __init__(self) -> None:
        self.name: str | None = None
        self.artist: int | None = None
        self.strokes: list[Stroke] = []

    def follow(self, wanted: tuple[str, int | None] | None) -> bool:
        """Take up the drawing that the rules ask for. True if that wiped the old one."""
        name, self.artist = wanted or (None, None)
        wiped = name != self.name and bool(self.strokes)
        self.name = name
        if wiped:
            self.strokes = []
        return wiped

    def draw(self, seat: int | None, stroke: Stroke) -> None:
        self._check(seat)
        if len(stroke.points) % 2:
            raise Refused(400, "server.odd_points")
        numbers = sum(len(drawn.points) for drawn in self.strokes) + len(stroke.points)
        goes_on = bool(self.strokes) and self.strokes[-1].id == stroke.id
        if numbers > STROKE_NUMBERS or (not goes_on and len(self.strokes) >= STROKES):
            raise Refused(429, "server.canvas_full")
        if goes_on:
            self.strokes[-1].points += stroke.points
        else:
            self.strokes.append(stroke)

    def undo(self, seat: int | None, count: int) -> None:
        self._check(seat)
        del self.strokes[-count:]

    def _check(self, seat: int | None) -> None:
        if seat is None or seat != self.artist:
            raise Refused(403, "server.not_drawing")
