"""Where each action can take a hero now. Both `legal` and the checking of one action rest on this."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.engine import Json
from mazehall.games.magic_maze.grid import DIRECTION, DWARF, MAGE, Cell, Hero, beyond
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.tiles import Square

_SIDE_OF = {direction: side for side, direction in DIRECTION.items()}


def corridor(state: Heist, hero: Hero, origin: Cell, side: str) -> Iterator[Cell]:
    """The cells in one direction as far as the next wall, whoever stands on them."""
    squares = state.mall.squares
    square = squares[origin]
    while side in square.open or (hero == DWARF and side in square.small):
        square = squares[beyond(square.at, side)]
        yield square.at


def obstacle(state: Heist, origin: Cell, cell: Cell) -> str | None:
    """Why the hero on `origin` cannot enter a cell, as the key of a refusal."""
    if cell in state.heroes:
        return "magic.refused.hero_in_the_way"
    if "one_per_tile" in state.rules:
        squares = state.mall.squares
        tile = squares[cell].tile
        others = (other for other in state.heroes if other and other != origin)
        if tile not in state.mall.start_tiles and any(squares[other].tile == tile for other in others):
            return "magic.refused.tile_taken"
    return None


def working_teleports(state: Heist) -> list[Square]:
    """The theft ends teleporting, except for the start tiles that link two malls."""
    teleports = state.mall.all("teleport")
    if not state.stolen:
        return teleports
    linking = state.mall.start_tiles if "two_malls" in state.rules else ()
    return [square for square in teleports if square.tile in linking]


def can_scry(state: Heist, hero: Hero, origin: Cell) -> bool:
    square = state.mall.squares[origin]
    return hero == MAGE and square.kind == "ball" and (state.second_sight or square.tile not in state.spent)


def uses_of(state: Heist, name: str) -> Iterator[Json]:
    """Every action that one name on a card allows now."""
    for hero, origin in state.inside().items():
        if name == "explore":
            yield from _explorations(state, hero, origin)
        else:
            kind = "move" if name in _SIDE_OF else name
            for to in _destinations(state, name, hero, origin):
                yield {"type": kind, "hero": hero, "from": [*origin], "to": [*to]}


def _destinations(state: Heist, name: str, hero: Hero, origin: Cell) -> Iterator[Cell]:
    if name == "teleport":
        for square in working_teleports(state):
            if square.colour == hero and not obstacle(state, origin, square.at):
                yield square.at
    elif name == "escalator":
        if (end := state.mall.squares[origin].escalator) and not obstacle(state, origin, end):
            yield end
    else:
        for cell in corridor(state, hero, origin, _SIDE_OF[name]):
            if obstacle(state, origin, cell):
                return
            yield cell


def _explorations(state: Heist, hero: Hero, origin: Cell) -> Iterator[Json]:
    if not state.deck:
        return
    door = state.mall.open_doors.get(origin)
    if door and door.colour == hero:
        yield {"type": "explore", "hero": hero, "from": [*origin]}
    if can_scry(state, hero, origin):
        for cell in state.mall.open_doors:
            yield {"type": "scry", "hero": hero, "from": [*origin], "door": [*cell]}
