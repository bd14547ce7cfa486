"""Cells, sides and colours, and the staggered lattice of slots on which tiles lie."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")
Cell: TypeAlias = tuple[int, int]
#: A place for a tile: how many tiles south and east of the start tile it is.
Slot: TypeAlias = tuple[int, int]
Hero: TypeAlias = Literal["yellow", "red", "blue", "green"]
Side: TypeAlias = Literal["N", "E", "S", "W"]
#: One of the seven actions, as a card names it.
Power: TypeAlias = Literal["north", "east", "south", "west", "explore", "teleport", "escalator"]

HEROES: tuple[Hero, ...] = ("yellow", "red", "blue", "green")
WARRIOR, DWARF, MAGE, ELF = HEROES

SIDES = "NESW"
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
DIRECTION: dict[str, Power] = {"N": "north", "E": "east", "S": "south", "W": "west"}

SIZE = 4
TILE_CELLS = tuple((row, column) for row in range(SIZE) for column in range(SIZE))
CENTRE = ((1, 1), (1, 2), (2, 1), (2, 2))
DOOR = {"N": (0, 2), "E": (2, 3), "S": (3, 1), "W": (1, 0)}
#: Tiles are drawn with their entrance on this side.
ENTRANCE: Side = "S"


def beyond(place: Cell, side: str) -> Cell:
    """The next cell, or the next slot, on that side."""
    down, right = STEP[side]
    return place[0] + down, place[1] + right


def corner(slot: Slot) -> Cell:
    """The top left cell of the tile in a slot. Each step is staggered by one cell, so that doors meet."""
    south, east = slot
    return SIZE * south + east, SIZE * east - south


def side_towards(origin: Cell, to: Cell) -> str | None:
    """The direction of a straight line between two cells, if there is one."""
    if origin[1] == to[1] and origin != to:
        return "N" if to[0] < origin[0] else "S"
    if origin[0] == to[0] and origin != to:
        return "W" if to[1] < origin[1] else "E"
    return None


def turned_cell(cell: Cell, turns: int) -> Cell:
    """Where a cell of a tile lies after quarter turns clockwise."""
    row, column = cell
    for _ in range(turns):
        row, column = column, SIZE - 1 - row
    return row, column


def turned_sides(sides: str, turns: int) -> str:
    return in_order(SIDES[(SIDES.index(side) + turns) % 4] for side in sides)


def in_order(sides: Iterable[str]) -> str:
    return "".join(sorted(sides, key=SIDES.index))


def flood(starts: Iterable[T], neighbours: Callable[[T], Iterable[T]]) -> dict[T, int]:
    """All that can be reached from `starts`, with the number of steps that it takes."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for place in queue:
        further = steps[place] + 1
        for neighbour in neighbours(place):
            if neighbour not in steps:
                steps[neighbour] = further
                queue.append(neighbour)
    return steps
