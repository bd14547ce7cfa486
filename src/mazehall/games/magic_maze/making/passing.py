"""Whether heroes can get past each other. If they can on a start tile, they can sort themselves anywhere."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from mazehall.games.magic_maze.grid import CENTRE, Cell, flood
from mazehall.games.magic_maze.tiles import Tile

#: Where one hero stands, and where the other three do.
_Crowd = tuple[Cell, frozenset[Cell]]


@lru_cache(maxsize=64)
def blocked_doors(start: Tile) -> set[Cell]:
    """Of a sound start tile: those to which the others would bar some hero's way, with no teleport."""
    floor = {square.at for square in start.squares if square.kind != "timer" and not square.is_nook}
    ways = {cell: [other for other in start.square_at[cell].neighbours() if other in floor] for cell in floor}

    def onward(crowd: _Crowd) -> Iterator[_Crowd]:
        hero, others = crowd
        yield from ((to, others) for to in ways[hero] if to not in others)
        for other in others:
            yield from ((hero, others ^ {other, to}) for to in ways[other] if to != hero and to not in others)

    doors, blocked = {square.at for square in start.all("explore")}, set()
    reached: dict[_Crowd, int] = {}
    for cell in CENTRE:
        crowd = (cell, frozenset(CENTRE) - {cell})
        if crowd not in reached:
            reached = flood([crowd], onward)
            blocked |= doors - {hero for hero, _ in reached}
    return blocked
