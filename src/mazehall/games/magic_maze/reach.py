"""Where each action can take a hero now. Both `legal` and the checking of one action rest on this."""

from __future__ import annotations

from collections.abc import Iterator

from mazehall.engine import Json
from mazehall.games.magic_maze.grid import DIRECTION, DWARF, HEROES, MAGE, Cell, Hero, Power
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.tiles import Square

_SIDE_OF = {direction: side for side, direction in DIRECTION.items()}


def corridor(state: Heist, hero: Hero, origin: Cell, side: str) -> tuple[Cell, ...]:
    """The cells in one direction as far as the next wall, whoever stands on them."""
    return state.mall.corridor(origin, side, hero == DWARF)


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


def uses_of(state: Heist, name: Power) -> Iterator[Json]:
    """Every action that one name on a card allows now. A hero's moves come nearest first."""
    side = _SIDE_OF.get(name)
    for hero, origin in zip(HEROES, state.heroes, strict=True):
        if origin is None:
            continue
        if side:
            for to in corridor(state, hero, origin, side):
                if obstacle(state, origin, to):
                    break
                yield {"type": "move", "hero": hero, "from": [*origin], "to": [*to]}
        elif name == "explore":
            yield from _explorations(state, hero, origin)
        else:
            for to in _landings(state, name, hero, origin):
                if not obstacle(state, origin, to):
                    yield {"type": name, "hero": hero, "from": [*origin], "to": [*to]}


def _landings(state: Heist, name: Power, hero: Hero, origin: Cell) -> list[Cell]:
    if name == "teleport":
        return [square.at for square in working_teleports(state) if square.colour == hero]
    end = state.mall.squares[origin].escalator
    return [end] if end else []


def _explorations(state: Heist, hero: Hero, origin: Cell) -> Iterator[Json]:
    if not state.deck:
        return
    door = state.mall.open_doors.get(origin)
    if door and door.colour == hero:
        yield {"type": "explore", "hero": hero, "from": [*origin]}
    if can_scry(state, hero, origin):
        for cell in state.mall.open_doors:
            yield {"type": "scry", "hero": hero, "from": [*origin], "door": [*cell]}
