"""The mall as a bot reads it from a view, with distances counted in actions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from mazehall.games.magic_maze.grid import DIRECTION, OPPOSITE, TILE_CELLS, Cell, Hero, Power, beyond, flood
from mazehall.games.magic_maze.plan import PlanCell, PlanTile
from mazehall.games.magic_maze.view import View

MAX_REMEMBERED = 200
_Known = tuple[list[PlanCell], list[tuple[Cell, Cell]], list[PlanTile]]


class Line(NamedTuple):
    """The cells that one action can reach from a cell, the nearest first."""

    action: Power
    cells: tuple[Cell, ...]


class Floor:
    def __init__(
        self, cells: Sequence[PlanCell], passages: Sequence[tuple[Cell, Cell]], tiles: Sequence[PlanTile]
    ) -> None:
        by_cell = {cell.at: cell for cell in cells}
        self.cells = tuple(by_cell)
        self.spaces: dict[str, dict[Cell, Hero | None]] = {}
        for at, cell in by_cell.items():
            self.spaces.setdefault(cell.kind, {})[at] = cell.colour
        #: For each cell outside the start tiles, all the cells of its tile.
        self.tile_of: dict[Cell, frozenset[Cell]] = {}
        self.starts: list[Cell] = []
        for tile in tiles:
            top, left = tile.at
            own = [at for row, column in TILE_CELLS if (at := (top + row, left + column)) in by_cell]
            if tile.start:
                self.starts += own
            else:
                self.tile_of |= dict.fromkeys(own, frozenset(own))

        sides = {at: cell.open for at, cell in by_cell.items()}
        lines = self._lines = {False: _lines(by_cell, sides)}
        for first, second in passages:
            side = "S" if first[0] < second[0] else "E"
            sides[first] += side
            sides[second] += OPPOSITE[side]
        lines[True] = _lines(by_cell, sides) if passages else lines[False]
        self._distances: dict[object, dict[Cell, int]] = {}

    def all(self, kind: str) -> dict[Cell, Hero | None]:
        return self.spaces.get(kind, {})

    def lines(self, cell: Cell, small: bool, avoid: frozenset[Cell]) -> Iterator[Line]:
        """What one action can reach without touching `avoid`. A `small` hero fits through passages."""
        for line in self._lines[small][cell]:
            if avoid.isdisjoint(line.cells):
                yield line
            else:
                first = next(index for index, cell in enumerate(line.cells) if cell in avoid)
                yield Line(line.action, line.cells[:first])

    def distances(self, goals: tuple[Cell, ...], small: bool, avoid: frozenset[Cell]) -> dict[Cell, int]:
        """From each cell, the fewest actions to one of `goals`, without teleporting."""
        key = (goals, small, avoid)
        if (known := self._distances.get(key)) is None:
            if len(self._distances) >= MAX_REMEMBERED:
                self._distances.clear()
            known = self._distances[key] = flood(
                (goal for goal in goals if goal not in avoid),
                lambda at: [cell for line in self.lines(at, small, avoid) for cell in line.cells],
            )
        return known


def floor_of(view: View) -> Floor:
    """The mall changes far less often than the view does, so what is known of it is shared."""
    return _floor(msgspec.json.encode([view.cells, view.passages, view.tiles]))


@lru_cache(maxsize=16)
def _floor(encoded: bytes) -> Floor:
    return Floor(*msgspec.json.decode(encoded, type=_Known))


def _lines(by_cell: dict[Cell, PlanCell], sides: dict[Cell, str]) -> dict[Cell, list[Line]]:
    def corridor(cell: Cell, side: str) -> Iterator[Cell]:
        while side in sides[cell]:
            yield (cell := beyond(cell, side))

    lines = {at: [Line(DIRECTION[side], tuple(corridor(at, side))) for side in sides[at]] for at in by_cell}
    for at, cell in by_cell.items():
        if cell.escalator:
            lines[at].append(Line("escalator", (cell.escalator,)))
    return lines
