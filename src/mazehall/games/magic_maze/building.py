"""Laying tiles and taking them back, always in such a way that exploring can go on."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from mazehall.games.magic_maze.grid import SIDES, Cell, Hero, Slot, beyond
from mazehall.games.magic_maze.mall import Door, Laid, Mall
from mazehall.games.magic_maze.tiles import Tile


def lay_next_tile(
    mall: Mall, deck: tuple[Tile, ...], door: Door, heroes: Sequence[Hero]
) -> tuple[Mall, tuple[Tile, ...]]:
    """The top tile, or the first one that leaves a way to explore for the heroes who are still inside."""
    for index, tile in enumerate(deck):
        grown = _with_tile(mall, tile, door)
        if len(deck) == 1 or has_way_to_explore(grown, heroes):
            return grown, deck[:index] + deck[index + 1 :]
    grown = _with_tile(mall, deck[0], door)
    return keep_a_way_open(grown, heroes, near=grown.laid[-1].slot), deck[1:]


def has_way_to_explore(mall: Mall, heroes: Collection[Hero]) -> bool:
    return any(door.colour in heroes for door in mall.open_doors.values())


def keep_a_way_open(mall: Mall, heroes: Sequence[Hero], near: Slot = (0, 0)) -> Mall:
    """With no way left to explore, an exploration space opens in the nearest outer wall that can take one."""
    if has_way_to_explore(mall, heroes):
        return mall
    walls = [
        (laid, side)
        for laid in mall.laid
        for side in SIDES
        if mall.has_room(beyond(laid.slot, side))
        and (square := laid.squares.get(laid.door_cell(side)))
        and square.kind == "floor"
    ]
    chosen, side = min(
        walls, key=lambda wall: abs(wall[0].slot[0] - near[0]) + abs(wall[0].slot[1] - near[1])
    )
    opened = replace(chosen, opened=(*chosen.opened, (side, heroes[len(mall.laid) % len(heroes)])))
    return replace(mall, laid=tuple(opened if laid is chosen else laid for laid in mall.laid))


def loose_tiles(mall: Mall, occupied: Collection[Cell]) -> list[Laid]:
    """The empty tiles without which the mall is still joined."""
    return [
        laid
        for laid in mall.laid
        if not laid.tile.is_start
        and not any(cell in laid.squares for cell in occupied)
        and without(mall, laid).is_joined()
    ]


def without(mall: Mall, gone: Laid) -> Mall:
    return replace(mall, laid=tuple(laid for laid in mall.laid if laid is not gone))


def _with_tile(mall: Mall, tile: Tile, door: Door) -> Mall:
    # As drawn, a tile is entered northwards.
    return replace(mall, laid=(*mall.laid, Laid(tile, beyond(door.slot, door.side), SIDES.index(door.side))))
