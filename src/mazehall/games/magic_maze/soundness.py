"""What every tile, drawn or generated, must satisfy so that no mall built of such tiles is unwinnable."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.games.magic_maze.faults import Fault, fault
from mazehall.games.magic_maze.grid import CENTRE, DOOR, DWARF, ENTRANCE, HEROES, Cell, beyond, flood
from mazehall.games.magic_maze.tiles import Tile, with_open_nooks

#: Spaces that are used up. A tile has one at most, so its number says which was.
ONE_USE = ("timer", "ball", "camera")
#: What no other hero ever needs to reach.
FOR_THE_DWARF = (("timer", None), ("exit", DWARF))


def faults(tile: Tile) -> Iterator[Fault]:
    squares, number = with_open_nooks(tile).square_at, tile.number
    nooks = {square.at: (square.kind, square.colour) for square in tile.squares if square.is_nook}
    entrance = squares.get(DOOR[ENTRANCE])
    if entrance is None or entrance.kind not in ("floor", "explore"):
        yield fault("entrance", [DOOR[ENTRANCE]], tile=number)
        return

    # No teleport is used here, and no small passage but into a nook. So this holds for each hero, and after
    # the theft too.
    def onward(cell: Cell) -> Iterator[Cell]:
        return iter(()) if squares[cell].kind == "timer" or cell in nooks else squares[cell].neighbours()

    if cut_off := squares.keys() - flood([entrance.at], onward):
        yield fault("out_of_reach", cut_off, tile=number)
    if hidden := [cell for cell, space in nooks.items() if space not in FOR_THE_DWARF]:
        yield fault("nook", hidden, tile=number)
    if in_the_way := [item.at for item in tile.all("item") if len(item.open + item.small) != 1]:
        yield fault("item_in_the_way", in_the_way, tile=number)
    for name, spaces in (("items", tile.all("item")), ("used_up", tile.all(*ONE_USE))):
        if len(spaces) > 1:
            yield fault(name, (space.at for space in spaces), tile=number)
    if astray := [square.at for square in tile.all("explore") if square.at not in DOOR.values()]:
        yield fault("door_astray", astray, tile=number)
    # A tile at a corner of the mall has two neighbouring outer walls. One of them can then take a new door.
    shut = [side for side in "NEW" if not can_take_door(tile, side)]
    if "N" in shut and len(shut) > 1:
        yield fault("shut_in", (DOOR[side] for side in shut), tile=number)
    if tile.is_start:
        yield from _faults_of_a_start(tile)


def _faults_of_a_start(tile: Tile) -> Iterator[Fault]:
    squares, number = tile.square_at, tile.number
    if goals := tile.all("item", "exit"):
        yield fault("start_goal", (goal.at for goal in goals), tile=number)
    if taken := [cell for cell in CENTRE if cell not in squares or squares[cell].kind != "floor"]:
        yield fault("start_centre", taken, tile=number)
    for kind in ("explore", "teleport"):
        if {square.colour for square in tile.all(kind)} != set(HEROES):
            yield fault(f"start_{kind}", DOOR.values() if kind == "explore" else (), tile=number)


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
