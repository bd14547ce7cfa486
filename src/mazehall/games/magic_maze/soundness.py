"""What every tile, drawn or generated, must satisfy so that no mall built of such tiles is unwinnable."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.games.magic_maze.grid import CENTRE, DOOR, DWARF, ENTRANCE, HEROES, Cell, beyond, flood
from mazehall.games.magic_maze.tiles import Tile, with_open_nooks

#: Spaces that are used up. A tile has one at most, so its number says which was.
ONE_USE = ("timer", "ball", "camera")
#: What no other hero ever needs to reach.
FOR_THE_DWARF = (("timer", None), ("exit", DWARF))


def faults(tile: Tile) -> Iterator[str]:
    squares = with_open_nooks(tile).square_at
    nooks = {square.at: (square.kind, square.colour) for square in tile.squares if square.is_nook}
    entrance = squares.get(DOOR[ENTRANCE])
    if entrance is None or entrance.kind not in ("floor", "explore"):
        yield "has no entrance"
        return

    # No teleport is used here, and no small passage but into a nook. So this holds for each hero, and after
    # the theft too.
    def onward(cell: Cell) -> Iterator[Cell]:
        return iter(()) if squares[cell].kind == "timer" or cell in nooks else squares[cell].neighbours()

    if len(flood([entrance.at], onward)) < len(squares):
        yield "has a cell that some hero cannot reach, or only across a timer"
    if any(space not in FOR_THE_DWARF for space in nooks.values()):
        yield "has a cell that only the dwarf can reach, and that is neither a timer nor the dwarf's exit"
    if any(len(item.open + item.small) != 1 for item in tile.all("item")):
        yield "has an item outside a dead end, where its thief would be in the way"
    if len(tile.all("item")) > 1 or len(tile.all(*ONE_USE)) > 1:
        yield "has more than one item, or more than one space that is used up"
    if any(square.at not in DOOR.values() for square in tile.all("explore")):
        yield "has an exploration space away from its doors"
    # A tile at a corner of the mall has two neighbouring outer walls. One of them can then take a new door.
    if not can_take_door(tile, "N") and not (can_take_door(tile, "E") and can_take_door(tile, "W")):
        yield "has two neighbouring sides on which no door could open"
    if tile.is_start:
        if tile.all("item", "exit"):
            yield "is a start tile with an item or an exit"
        if any(cell not in squares or squares[cell].kind != "floor" for cell in CENTRE):
            yield "has no room for the heroes in its centre"
        for kind in ("explore", "teleport"):
            if {square.colour for square in tile.all(kind)} != set(HEROES):
                yield f"is a start tile without one {kind} space of each colour"


def can_take_door(tile: Tile, side: str) -> bool:
    square = tile.square_at.get(DOOR[side])
    return square is not None and square.kind in ("floor", "explore")


def actions_from(tile: Tile, origin: Cell) -> dict[Cell, int]:
    """How many actions it takes to bring a hero, other than the dwarf, to each cell of a tile."""

    def one_action(start: Cell) -> Iterator[Cell]:
        square = tile.square_at[start]
        for side in square.open:
            cell = start
            while side in tile.square_at[cell].open:
                yield (cell := beyond(cell, side))
        if square.escalator:
            yield square.escalator

    return flood([origin], one_action)
