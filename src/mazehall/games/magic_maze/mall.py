"""The tiles that have been laid, and what follows from them: squares, joined doors and open doors."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from mazehall.games.magic_maze.grid import (
    DOOR,
    OPPOSITE,
    Cell,
    Hero,
    Slot,
    beyond,
    corner,
    flood,
    in_order,
    turned_cell,
    turned_sides,
)
from mazehall.games.magic_maze.tiles import Square, Tile


class Door(Struct, frozen=True):
    """An exploration space with room for a tile beyond it."""

    at: Cell
    slot: Slot
    side: str
    colour: Hero


class Laid(Struct, frozen=True, dict=True):
    tile: Tile
    slot: Slot
    turns: int = 0
    #: Exploration spaces that opened later, so that exploring could go on.
    opened: tuple[tuple[str, Hero], ...] = ()

    @cached_property
    def doors(self) -> dict[str, Hero | None]:
        turned = {turned_sides(side, self.turns): colour for side, colour in self.tile.doors.items()}
        return turned | dict(self.opened)

    @cached_property
    def squares(self) -> dict[Cell, Square]:
        """In the mall's own cells, with every door still shut."""
        top, left = corner(self.slot)
        squares = {}
        for square in _turned(self.tile, self.turns):
            at, end = (top + square.at[0], left + square.at[1]), square.escalator
            squares[at] = replace(square, at=at, escalator=end and (top + end[0], left + end[1]))
        return squares

    def door_cell(self, side: str) -> Cell:
        top, left = corner(self.slot)
        return top + DOOR[side][0], left + DOOR[side][1]


class Mall(Struct, frozen=True, dict=True):
    laid: tuple[Laid, ...]
    #: Between two malls: the column of slots in which no tile may be laid.
    street: int | None = None

    @cached_property
    def by_slot(self) -> dict[Slot, Laid]:
        return {laid.slot: laid for laid in self.laid}

    @cached_property
    def start_tiles(self) -> tuple[int, ...]:
        return tuple(laid.tile.number for laid in self.laid if laid.tile.is_start)

    @cached_property
    def open_doors(self) -> dict[Cell, Door]:
        doors = (
            Door(laid.door_cell(side), laid.slot, side, colour)
            for laid in self.laid
            for side, colour in laid.doors.items()
            if colour and self.has_room(beyond(laid.slot, side))
        )
        return {door.at: door for door in doors}

    @cached_property
    def squares(self) -> dict[Cell, Square]:
        squares: dict[Cell, Square] = {}
        for laid in self.laid:
            squares |= laid.squares
            for side in self.joined_sides(laid):
                cell = laid.door_cell(side)
                squares[cell] = replace(squares[cell], open=in_order(squares[cell].open + side))
        for cell, door in self.open_doors.items():
            squares[cell] = replace(squares[cell], kind="explore", colour=door.colour)
        return squares

    @cached_property
    def spaces(self) -> dict[str, list[Square]]:
        """The squares of each kind."""
        spaces: dict[str, list[Square]] = {}
        for square in self.squares.values():
            spaces.setdefault(square.kind, []).append(square)
        return spaces

    @cached_property
    def _corridors(self) -> dict[tuple[Cell, str, bool], tuple[Cell, ...]]:
        return {}

    def corridor(self, origin: Cell, side: str, small: bool) -> tuple[Cell, ...]:
        """The cells in one direction as far as the next wall. A `small` hero fits through passages."""
        if (cells := self._corridors.get((origin, side, small))) is None:
            square, cells = self.squares[origin], ()
            while side in square.open or (small and side in square.small):
                square = self.squares[beyond(square.at, side)]
                cells += (square.at,)
            self._corridors[origin, side, small] = cells
        return cells

    def all(self, kind: str) -> list[Square]:
        return self.spaces.get(kind, [])

    def has_room(self, slot: Slot) -> bool:
        return slot not in self.by_slot and slot[1] != self.street

    def joined_sides(self, laid: Laid) -> Iterator[str]:
        """Doors that happen to meet are joined, and a door that meets a wall is dead."""
        for side in laid.doors:
            neighbour = self.by_slot.get(beyond(laid.slot, side))
            if neighbour and OPPOSITE[side] in neighbour.doors:
                yield side

    def is_joined(self) -> bool:
        """Whether every tile can be reached on foot from a start tile."""
        starts = [laid.slot for laid in self.laid if laid.tile.is_start]
        reached = flood(starts, lambda slot: (beyond(slot, s) for s in self.joined_sides(self.by_slot[slot])))
        return len(reached) == len(self.laid)


@lru_cache(maxsize=1024)
def _turned(tile: Tile, turns: int) -> tuple[Square, ...]:
    squares = (
        Square(
            at=turned_cell(square.at, turns),
            kind="floor" if square.kind == "explore" else square.kind,
            colour=None if square.kind == "explore" else square.colour,
            open=turned_sides(square.open, turns),
            small=turned_sides(square.small, turns),
            escalator=square.escalator and turned_cell(square.escalator, turns),
            tile=square.tile,
        )
        for square in tile.squares
    )
    return tuple(sorted(squares, key=lambda square: square.at))
