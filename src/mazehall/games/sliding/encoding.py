"""What the three sliding games encode alike: a stack of planes over the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from mazehall.encoding import Feature, Layout
from mazehall.games.sliding.board import SIDES, TILES
from mazehall.games.sliding.shifting import FACING, GATES, LINES
from mazehall.games.sliding.view import MazeView, RaceView

T = TypeVar("T")
SEATS, MOST_LEFT = 4, 12
#: Seats are counted from the viewer, in the order of play.
BOARD = {
    "open": Feature(4),
    "pawns": Feature(SEATS),
    "homes": Feature(SEATS),
    "wanted": Feature(),
    "turn": Feature(SEATS),
}
RACE = {**BOARD, "moving": Feature(), "left": Feature(SEATS, MOST_LEFT)}
OPEN_SIDES = {glyph: bytes(bool(tile & side) for side in SIDES.values()) for glyph, tile in TILES.items()}

_TURNS = {glyph: turns for shape in ("│─", "└┌┐┘", "┴├┬┤", "┼") for turns, glyph in enumerate(shape)}
#: The number of a shift, by its side, line and tile. The moves of the 7×7 board follow them.
SHIFTS = {
    side: {
        line: {glyph: 4 * GATES.index((side, line)) + turns for glyph, turns in _TURNS.items()}
        for line in LINES
    }
    for side in FACING
}
FIRST_MOVE = 4 * len(GATES)


class Planes:
    """An observation being filled in. Every layout begins with the fields of `BOARD`."""

    def __init__(self, layout: Layout, view: MazeView, **everywhere: Sequence[int]) -> None:
        """Each number of `everywhere` belongs to no cell, and fills a whole plane."""
        start, depth, width = layout.start, layout.depth, len(view.board)
        self.start, self.depth, self.width = start, depth, width
        seat, players = view.seat or 0, len(view.pawns)
        cell = bytearray(depth)
        cell[start["turn"] + (view.turn - seat) % players] = 1
        for name, numbers in everywhere.items():
            cell[start[name] : start[name] + len(numbers)] = numbers
        after_open = cell[4:]
        self.values = values = after_open.join([*map(OPEN_SIDES.__getitem__, "".join(view.board)), b""])
        for name, places in (("pawns", view.pawns), ("homes", view.homes)):
            for plane, (row, column) in enumerate(from_viewer(view, places), start[name]):
                values[(row * width + column) * depth + plane] = 1
        for place in view.wanted:
            self.mark("wanted", place)

    def mark(self, name: str, cell: Sequence[int], index: int = 0) -> None:
        self.values[(cell[0] * self.width + cell[1]) * self.depth + self.start[name] + index] = 1


def from_viewer(view: MazeView, by_seat: tuple[T, ...]) -> tuple[T, ...]:
    return by_seat[view.seat :] + by_seat[: view.seat]


def cards_left(view: RaceView) -> list[int]:
    """A handicap may deal more than the space holds."""
    return [min(left, MOST_LEFT) for left in from_viewer(view, view.left)]
