"""The floor plan: all that it takes to draw a mall."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from msgspec import Struct

from mazehall.engine import part
from mazehall.games.magic_maze.grid import Cell, Hero, Side, beyond, corner
from mazehall.games.magic_maze.mall import Laid, Mall
from mazehall.games.magic_maze.tiles import Kind, Square, Tile

WHEN_SPENT: dict[Kind, Kind] = {"timer": "used", "ball": "ball_used", "camera": "camera_off"}


class PlanCell(Struct, frozen=True):
    at: Cell
    open: str
    kind: Kind
    colour: Hero | None
    escalator: Cell | None


class PlanTile(Struct, frozen=True):
    number: int
    at: Cell
    start: bool
    tint: Hero | None


class PlanDoor(Struct, frozen=True):
    at: Cell
    side: Side
    colour: Hero


class Plan(Struct, frozen=True):
    cells: tuple[PlanCell, ...]
    tiles: tuple[PlanTile, ...]
    doors: tuple[PlanDoor, ...]
    passages: tuple[tuple[Cell, Cell], ...]


# Bots look many times at each mall, outside any snapshot.
@part
@lru_cache(maxsize=4)
def floor_plan(mall: Mall, spent: tuple[int, ...]) -> Plan:
    squares = mall.squares.values()
    return Plan(
        cells=tuple(_cell(square, square.tile in spent) for square in squares),
        tiles=tuple(
            PlanTile(laid.tile.number, corner(laid.slot), laid.tile.is_start, laid.tile.tint)
            for laid in mall.laid
        ),
        doors=tuple(
            PlanDoor(door.at, cast(Side, door.side), door.colour) for door in mall.open_doors.values()
        ),
        passages=tuple(
            (square.at, beyond(square.at, side))
            for square in squares
            for side in square.small
            if side in "ES"
        ),
    )


@part
def tile_plan(tile: Tile, spent: tuple[int, ...]) -> Plan:
    """One tile by itself, with its entrance in the south."""
    return floor_plan(Mall((Laid(tile, (0, 0)),)), spent)


def _cell(square: Square, spent: bool) -> PlanCell:
    kind = WHEN_SPENT.get(square.kind, square.kind) if spent else square.kind
    return PlanCell(square.at, square.open, kind, square.colour, square.escalator)
