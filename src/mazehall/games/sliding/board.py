"""Path tiles on a square grid. A cell is one number here, counted row by row; a tile is its open sides."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Literal

Side = Literal["north", "east", "south", "west"]
#: A cell as programs see it: its row and its column.
Place = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
SIDES: dict[Side, int] = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}
TILES = {"│": 5, "─": 10, "┌": 6, "┐": 12, "└": 3, "┘": 9, "├": 7, "┤": 13, "┬": 14, "┴": 11, "┼": 15}
GLYPHS = {tile: glyph for glyph, tile in TILES.items()}
CROSS = TILES["┼"]
_GLYPH_OF_BYTE = [GLYPHS.get(tile, "?") for tile in range(16)]

Tiles = Sequence[int]


def turned(tile: int) -> int:
    """A quarter turn clockwise."""
    return (tile << 1 | tile >> 3) & 15


@cache
def turnings(tile: int) -> tuple[int, ...]:
    """Each different way to lay this tile, in an order that does not depend on how it lies now."""
    return tuple(sorted({tile, turned(tile), turned(turned(tile)), turned(turned(turned(tile)))}))


def parse(glyphs: Iterable[str]) -> tuple[int, ...]:
    return tuple(TILES[glyph] for glyph in "".join(glyphs))


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = range(size * size)
        self.places = [divmod(cell, size) for cell in self.cells]
        rows = [slice(start, start + size) for start in self.cells[::size]]
        self._cut_into_rows: Callable[[str], tuple[str, ...]] = itemgetter(*rows)
        self.neighbours = [self._neighbours(cell) for cell in self.cells]
        # For each cell and tile: the neighbours that it opens toward, and the side that they must have open.
        self._ways = [
            [[(other, OPPOSITE[side]) for side, other in sides.items() if tile & side] for tile in range(16)]
            for sides in self.neighbours
        ]

    def cell(self, place: Sequence[int]) -> int | None:
        row, column = place
        return row * self.size + column if 0 <= row < self.size and 0 <= column < self.size else None

    def cell_at(self, place: Sequence[int]) -> int:
        """For a place that is known to be on the board."""
        return place[0] * self.size + place[1]

    def place(self, cell: int) -> list[int]:
        return [*self.places[cell]]

    def path(self, cells: Iterable[int]) -> tuple[Place, ...]:
        places = self.places
        return tuple([places[cell] for cell in cells])

    def distance(self, one: int, other: int) -> int:
        (row, column), (other_row, other_column) = self.places[one], self.places[other]
        return abs(row - other_row) + abs(column - other_column)

    def rows(self, tiles: Tiles) -> tuple[str, ...]:
        return self._cut_into_rows(bytes(tiles).decode().translate(_GLYPH_OF_BYTE))

    def line(self, side: str, line: int) -> list[int]:
        """The cells of a row or column, from the end at `side`."""
        size = self.size
        cells = self.cells[line::size] if side in ("north", "south") else self.cells[line * size :][:size]
        return list(cells if side in ("north", "west") else reversed(cells))

    def joined(self, tiles: Tiles, start: int) -> dict[int, int]:
        """Every cell joined to `start`, nearest first, each with the cell before it on a shortest way."""
        came_from = {start: start}
        frontier = [start]
        ways = self._ways
        for cell in frontier:
            for other, facing in ways[cell][tiles[cell]]:
                if tiles[other] & facing and other not in came_from:
                    came_from[other] = cell
                    frontier.append(other)
        return came_from

    def _neighbours(self, cell: int) -> dict[int, int]:
        row, column = self.places[cell]
        around = {NORTH: (row - 1, column), EAST: (row, column + 1), SOUTH: (row + 1, column)}
        around[WEST] = (row, column - 1)
        return {side: other for side, place in around.items() if (other := self.cell(place)) is not None}


def way_to(came_from: dict[int, int], cell: int) -> list[int]:
    """The cells from the start of `Grid.joined` to this one."""
    way = [cell]
    while came_from[way[-1]] != way[-1]:
        way.append(came_from[way[-1]])
    return way[::-1]
