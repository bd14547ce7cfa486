"""The 5×5 board: lifting and pushing, treasures on the walls, and the key that opens the doors."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from typing import Self

from mazehall.engine import IllegalAction, Json
from mazehall.games.sliding.board import CROSS, EAST, NORTH, SOUTH, WEST, Grid, way_to
from mazehall.games.sliding.maze import Maze, Push, Slide, home_prize

GRID = Grid(5)
WALLS = {NORTH: GRID.line("west", 0), EAST: GRID.line("north", 4)}
WALLS |= {SOUTH: GRID.line("east", 4), WEST: GRID.line("south", 0)}
#: The cell in front of each door, and the side that faces it.
DOORS = {cells[2]: side for side, cells in WALLS.items()}
#: Treasures run clockwise from the north-west corner, four to a wall.
TREASURE_PLACES = [(cells[index], side) for side, cells in WALLS.items() for index in (0, 1, 3, 4)]
_PRIZE_PLACES = {1 << treasure: place for treasure, place in enumerate(TREASURE_PLACES)}
_PRIZE_PLACES |= {home_prize(home): place for home, place in enumerate(DOORS.items())}
_PRIZES = [
    [sum(p for p, (at, side) in _PRIZE_PLACES.items() if at == cell and tile & side) for tile in range(16)]
    for cell in GRID.cells
]


class Run(Slide):
    """The tiles from `cells[0]` on slide toward the last, which is lifted and laid on the first."""

    def __init__(self, cells: list[int], from_edge: bool) -> None:
        super().__init__(cells, len(GRID.cells))
        self.start, self.lift = cells[0], cells[-1]
        self.from_edge = from_edge
        self._places = (*GRID.places[self.lift], *GRID.places[self.start])

    def action(self) -> Json:
        row, column, from_row, from_column = self._places
        return {"type": "push", "lift": [row, column], "from": [from_row, from_column]}


def _runs() -> dict[tuple[int, int], Run]:
    runs = {}
    for lift in GRID.cells:
        for side in WALLS:
            cells = [lift]
            while side in GRID.neighbours[cells[0]]:
                cells = [GRID.neighbours[cells[0]][side], *cells]
                runs[lift, cells[0]] = Run(cells, from_edge=side not in GRID.neighbours[cells[0]])
    return dict(sorted(runs.items()))


RUNS = _runs()


@cache
def _cells_of(prizes: int) -> list[int]:
    return sorted({cell for prize, (cell, _) in _PRIZE_PLACES.items() if prize & prizes})


class TravelMaze(Maze, frozen=True):
    grid = GRID
    homes = tuple(DOORS)

    edge_only: bool = False
    #: In a puzzle, only the first pawn is on the board.
    alone: bool = False

    def _standing(self) -> tuple[int, ...]:
        return self.pawns[:1] if self.alone else self.pawns

    def slides(self) -> Sequence[Run]:
        pawns, any_run = self._standing(), not self.edge_only
        return [run for run in RUNS.values() if run.lift not in pawns and (any_run or run.from_edge)]

    def checked_slide(self, action: Push) -> Run:
        run = RUNS.get((self.checked_cell(action.lift), self.checked_cell(action.start)))
        if run is None:
            raise IllegalAction("sliding.refusal.not_a_run")
        if run.lift in self._standing():
            raise IllegalAction("sliding.refusal.pawn_on_tile")
        if self.edge_only and not run.from_edge:
            raise IllegalAction("sliding.refusal.not_from_edge")
        return run

    def after(self, slide: Run) -> Self:
        carry, rearrange = slide.carry, slide.rearrange
        pawns = tuple([carry[cell] for cell in self.pawns])
        return type(self)(rearrange(self.tiles), rearrange(self.ids), pawns, self.edge_only, self.alone)

    def prizes_at(self, cell: int) -> int:
        return _PRIZES[cell][self.tiles[cell]]

    def cells_of(self, prizes: int) -> list[int]:
        return _cells_of(prizes)

    def open_doors(self) -> list[int]:
        return [cell for cell, side in DOORS.items() if self.tiles[cell] & side]

    def reach(self, start: int) -> Collection[int]:
        joined = GRID.joined(self.tiles, start)
        if self._opens_doors(joined):
            for door in self.open_doors():
                if door not in joined:
                    joined |= GRID.joined(self.tiles, door)
        return joined

    def reaching(self, goal: int) -> Collection[int]:
        joined = GRID.joined(self.tiles, goal)
        doors = self.open_doors()
        if not joined.keys().isdisjoint(doors):
            for door in doors:
                if door not in joined and self._opens_doors(beyond := GRID.joined(self.tiles, door)):
                    joined |= beyond
        return joined

    def ways(self, start: int) -> dict[int, list[int]]:
        """A way through the doors fetches the key, and steps from one door's cell straight to another's."""
        came_from = GRID.joined(self.tiles, start)
        ways = {cell: way_to(came_from, cell) for cell in came_from}
        if self._opens_doors(came_from):
            doors = self.open_doors()
            key = next(cell for cell in came_from if self.tiles[cell] == CROSS)
            from_key = GRID.joined(self.tiles, key)
            way_out = ways[key] + way_to(from_key, next(cell for cell in from_key if cell in doors))[1:]
            for door in doors:
                if door not in ways:
                    inside = GRID.joined(self.tiles, door)
                    ways |= {cell: way_out + way_to(inside, cell) for cell in inside}
        return ways

    def way(self, start: int, end: int) -> list[int] | None:
        return super().way(start, end) or self.ways(start).get(end)

    def _opens_doors(self, cells: Collection[int]) -> bool:
        """Whether these joined cells hold both a key and an open door."""
        tiles = self.tiles
        for cell in cells:
            if tiles[cell] == CROSS:
                return any(door in cells for door in self.open_doors())
        return False
