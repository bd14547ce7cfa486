"""A shared drawing. Strokes are not part of the game, so they are relayed at once and stored in batches."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from mazehall.tables.errors import Refused
from mazehall.tables.limits import STROKE_NUMBERS, STROKES
from mazehall.tables.messages import Stroke


def _apply(strokes: list[Stroke], step: Stroke | int) -> None:
    """A stroke, which may continue the last, or a number of strokes to undo."""
    if isinstance(step, int):
        del strokes[-step:]
    elif strokes and strokes[-1].id == step.id:
        strokes[-1].points += step.points
    else:
        strokes.append(replace(step, points=list(step.points)))


class Sketch(Struct):
    """A drawing as a log tells it."""

    name: str | None = None
    strokes: list[Stroke] = []

    def redraw(self, name: str, steps: list[Stroke | int]) -> None:
        if name != self.name:
            self.name, self.strokes = name, []
        for step in steps:
            _apply(self.strokes, step)


class Canvas:
    def __init__(self, stored: Sketch) -> None:
        self.name: str | None = None
        self.artist: int | None = None
        self.strokes: list[Stroke] = []
        #: The steps since the last batch.
        self.unstored: list[Stroke | int] = []
        self._stored = stored

    def restore(self) -> None:
        """Go on with the drawing in the log, if it is the one that the rules ask for."""
        if self._stored.name == self.name:
            self.strokes = self._stored.strokes
        self._stored = Sketch()

    def follow(self, wanted: tuple[str, int | None] | None) -> bool:
        """Take up the drawing that the rules ask for. True if that wiped the old one."""
        name, self.artist = wanted or (None, None)
        wiped = name != self.name and bool(self.strokes)
        if name != self.name:
            self.name, self.strokes, self.unstored = name, [], []
        return wiped

    def draw(self, seat: int | None, stroke: Stroke) -> None:
        self._check(seat)
        if len(stroke.points) % 2:
            raise Refused(400, "server.odd_points")
        numbers = sum(len(drawn.points) for drawn in self.strokes) + len(stroke.points)
        goes_on = bool(self.strokes) and self.strokes[-1].id == stroke.id
        if numbers > STROKE_NUMBERS or (not goes_on and len(self.strokes) >= STROKES):
            raise Refused(429, "server.canvas_full")
        self._take(stroke)

    def undo(self, seat: int | None, count: int) -> None:
        self._check(seat)
        self._take(count)

    def _take(self, step: Stroke | int) -> None:
        _apply(self.strokes, step)
        self.unstored.append(step)
        if len(self.unstored) > STROKES:
            # While the store is down, the steps must not pile up: undo all, and draw what is there.
            self.unstored = [STROKES, *(replace(drawn, points=list(drawn.points)) for drawn in self.strokes)]

    def _check(self, seat: int | None) -> None:
        if seat is None or seat != self.artist:
            raise Refused(403, "server.not_drawing")
