"""A tile: its walkable cells, their walls and its doors."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from mazehall.games.magic_maze.grid import (
    DOOR,
    ENTRANCE,
    SIDES,
    Cell,
    Hero,
    beyond,
    in_order,
)

#: Two neighbouring cells, the northern or western one first.
Edge: TypeAlias = tuple[Cell, Cell]
#: The order is that of the encoding. `used`, `ball_used` and `camera_off` are found only in views.
Kind: TypeAlias = Literal[
    "floor",
    "explore",
    "teleport",
    "timer",
    "used",
    "item",
    "exit",
    "ball",
    "ball_used",
    "camera",
    "camera_off",
]
#: The kind and colour of a walkable cell.
Feature: TypeAlias = tuple[Kind | Literal["escalator"], Hero | None]

FLOOR: Feature = ("floor", None)
ESCALATOR: Feature = ("escalator", None)


class Square(Struct, frozen=True):
    """A walkable cell. `open` lists the sides without a wall, and `small` those with a small passage."""

    at: Cell
    kind: Kind
    colour: Hero | None
    open: str
    small: str
    escalator: Cell | None
    tile: int

    @property
    def is_nook(self) -> bool:
        """Its only ways in are small passages."""
        return bool(self.small) and not self.open and not self.escalator

    def neighbours(self) -> Iterator[Cell]:
        """The cells to which any hero can step or ride."""
        for side in self.open:
            yield beyond(self.at, side)
        if self.escalator:
            yield self.escalator


class Tile(Struct, frozen=True, cache_hash=True, dict=True):
    number: int
    squares: tuple[Square, ...]

    @cached_property
    def square_at(self) -> dict[Cell, Square]:
        return {square.at: square for square in self.squares}

    @cached_property
    def doors(self) -> dict[str, Hero | None]:
        """The colour of the exploration space on each side that has a door. The entrance has none."""
        doors: dict[str, Hero | None] = {ENTRANCE: None}
        for side, cell in DOOR.items():
            if (square := self.square_at.get(cell)) and square.kind == "explore":
                doors[side] = square.colour
        return doors

    @property
    def is_start(self) -> bool:
        return self.doors[ENTRANCE] is not None

    @cached_property
    def tint(self) -> Hero | None:
        """A tile with an item has the colour of that item."""
        return next((item.colour for item in self.all("item")), None)

    def all(self, *kinds: str) -> list[Square]:
        return [square for square in self.squares if square.kind in kinds]


def build_tile(
    number: int, features: Mapping[Cell, Feature], ways: Collection[Edge], passages: Collection[Edge]
) -> Tile:
    """Cells without a feature are shops, and edges that are neither ways nor passages are walls."""
    ends = [cell for cell, feature in features.items() if feature == ESCALATOR]

    def sides(cell: Cell, edges: Collection[Edge]) -> str:
        return "".join(side for side in SIDES if edge_on(cell, side) in edges)

    def square(cell: Cell) -> Square:
        feature, colour = features[cell]
        kind = "floor" if feature == "escalator" else feature
        other_end = ends[ends[0] == cell] if cell in ends else None
        return Square(cell, kind, colour, sides(cell, ways), sides(cell, passages), other_end, number)

    return Tile(number, tuple(square(cell) for cell in sorted(features)))


def with_open_nooks(tile: Tile) -> Tile:
    """The tile with the passages into its nooks widened, so that every hero fits."""
    edges = {edge_on(nook.at, side) for nook in tile.squares if nook.is_nook for side in nook.small}
    return _with_edges(tile, edges, small=False)


def with_nooks(tile: Tile, kinds: Collection[Kind]) -> Tile:
    """The tile with the ways into these spaces narrowed, so that only the dwarf fits."""
    edges = {edge_on(space.at, side) for space in tile.all(*kinds) for side in space.open}
    return _with_edges(tile, edges, small=True)


def _with_edges(tile: Tile, edges: Collection[Edge], small: bool) -> Tile:
    def changed(square: Square) -> Square:
        sides = {side for side in SIDES if edge_on(square.at, side) in edges}
        ways, passages = set(square.open) - sides, set(square.small) - sides
        (passages if small else ways).update(sides)
        return replace(square, open=in_order(ways), small=in_order(passages))

    return Tile(tile.number, tuple(map(changed, tile.squares))) if edges else tile


def edge_on(cell: Cell, side: str) -> Edge:
    other = beyond(cell, side)
    return (other, cell) if side in "NW" else (cell, other)


def edges_between(cells: Collection[Cell]) -> list[Edge]:
    return [
        (cell, other) for cell in sorted(cells) for side in "ES" if (other := beyond(cell, side)) in cells
    ]
