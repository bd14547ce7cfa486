"""Magic Maze for a learning agent. A mall can grow any way, so its cells are listed tile by tile."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import ClassVar, get_args

from mazehall.encoding import MOST, Encoding, Feature, Layout, Vector, blocks
from mazehall.engine import Json, Setup
from mazehall.games.magic_maze.campaign import SWITCHES, tiles_of
from mazehall.games.magic_maze.choosing import chosen_scenario
from mazehall.games.magic_maze.deal import ACTIONS
from mazehall.games.magic_maze.grid import (
    DOOR,
    HEROES,
    SIDES,
    SIZE,
    TILE_CELLS,
    Cell,
    side_towards,
)
from mazehall.games.magic_maze.tiles import Kind
from mazehall.games.magic_maze.view import View

TILES, SEATS = 24, 8
CELLS = TILES * SIZE * SIZE
#: A tile's doors are staggered, so no straight corridor crosses more than two tiles.
LONGEST_MOVE = 2 * SIZE - 1
KINDS: tuple[Kind, ...] = get_args(Kind)
FIRST_SWITCHES = SWITCHES[: SWITCHES.index("two_malls") + 1]
TIMERS = 4
_OF_A_HERO, _PER_HERO = blocks(move=4 * LONGEST_MOVE, teleport=TILES, escalator=1, explore=1)
_FIRST, _ACTIONS = blocks(heroes=len(HEROES) * _PER_HERO, scry=4 * TILES, turn_card=1)
_DOOR_PLACES = [TILE_CELLS.index(DOOR[side]) for side in SIDES]


def _places(view: View) -> dict[Cell, int]:
    """Each cell's place in the list: 16 for each tile by its number, row by row as the tile lies."""
    return {
        (tile.at[0] + row, tile.at[1] + column): (tile.number - 1) * SIZE * SIZE + index
        for tile in view.tiles
        for index, (row, column) in enumerate(TILE_CELLS)
    }


def _layout(switches: int, **more: Feature) -> Layout:
    return Layout(
        kind=Feature(CELLS * len(KINDS)),
        colour=Feature(CELLS * 4),
        open=Feature(CELLS * 4),
        passage=Feature(CELLS * 4),
        hero=Feature(CELLS * 4),
        escalator=Feature(CELLS * 2, SIZE - 1, 1 - SIZE),
        tile_at=Feature(TILES * 2, MOST, -MOST),
        hero_at=Feature(4 * 2, MOST, -MOST),
        out=Feature(4),
        cards=Feature(SEATS * len(ACTIONS)),
        sand=Feature(1, 100),
        stolen=Feature(),
        timers_barred=Feature(),
        second_sight=Feature(),
        tiles_left=Feature(1, TILES),
        next_tile=Feature(TILES),
        rules=Feature(switches),
        **more,
    )


class HeistEncoding(Encoding[View]):
    switches: ClassVar[tuple[str, ...]] = FIRST_SWITCHES
    layout = _layout(len(switches))
    actions = _ACTIONS
    waits = True
    _last_floor: tuple[object, array[int], dict[Cell, int]] | None = None

    def check(self, setup: Setup) -> None:
        assert setup.content
        scenario = chosen_scenario(setup.content, setup.options)
        if unknown := [rule for rule in scenario.rules if rule not in self.switches]:
            raise ValueError(f"The rule `{unknown[0]}` needs the environment of edition 2.")
        for tile in tiles_of(setup.content, scenario):
            if tile.number > TILES:
                raise ValueError(f"The environment has room for tiles 1 to {TILES}, not for {tile.number}.")
            teleports = [space.colour for space in tile.all("teleport")]
            if len(set(teleports)) < len(teleports):
                raise ValueError(f"The environment cannot tell apart the teleports of tile {tile.number}.")

    def observe(self, view: View) -> array[int]:
        return self._vector(view).values

    def _floor(self, view: View) -> tuple[array[int], dict[Cell, int]]:
        """Its part of an observation, and each cell's place. Views share their cells until it changes."""
        floor = self._last_floor
        if floor is None or floor[0] is not view.cells:
            vector, places = Vector(self.layout), _places(view)
            _observe_floor(vector, view, places)
            floor = self._last_floor = view.cells, vector.values, places
        return floor[1:]

    def _vector(self, view: View) -> Vector:
        vector = Vector(self.layout)
        vector.values[:], places = self._floor(view)
        for index, hero in enumerate(HEROES):
            if cell := view.heroes[hero]:
                vector.put("hero", 1, 4 * places[cell] + index)
                vector.fill("hero_at", cell, 2 * index)
            vector.put("out", not cell, index)
        seat, cards = view.seat, view.cards
        for index, card in enumerate(cards[seat:] + cards[:seat]):
            for name in card:
                vector.choose("cards", name, ACTIONS, index)
        vector.put("sand", -(-100 * view.sand_ms // view.glass_ms))
        vector.put("stolen", view.stolen)
        vector.put("timers_barred", view.timers_barred)
        vector.put("second_sight", view.second_sight)
        vector.put("tiles_left", view.tiles_left)
        if view.next_tile:
            vector.put("next_tile", 1, view.next_tile.tiles[0].number - 1)
        vector.fill("rules", [switch in view.rules for switch in self.switches])
        return vector

    def progress(self, view: View) -> int:
        return view.stolen + sum(cell is None for cell in view.heroes.values()) - view.tiles_left

    def numbers(self, legal: list[Json], view: View) -> list[int]:
        places = self._floor(view)[1]
        return [_number(action, places) for action in legal]

    def may_wait(self, view: View) -> bool:
        return True


class SecondHeistEncoding(HeistEncoding):
    """It has three more switches, and its scenarios differ in their number of timers."""

    version = 1
    switches = SWITCHES
    layout = _layout(len(switches), timers_left=Feature(1, TIMERS))

    def _vector(self, view: View) -> Vector:
        vector = super()._vector(view)
        vector.put("timers_left", view.timers_left)
        return vector


def _observe_floor(vector: Vector, view: View, places: dict[Cell, int]) -> None:
    for tile in view.tiles:
        vector.fill("tile_at", tile.at, 2 * tile.number - 2)
    for cell in view.cells:
        row, column = cell.at
        place = places[row, column]
        vector.choose("kind", cell.kind, KINDS, place)
        vector.choose("colour", cell.colour, HEROES, place)
        for side in cell.open:
            vector.choose("open", side, SIDES, place)
        if end := cell.escalator:
            vector.fill("escalator", [end[0] - row, end[1] - column], 2 * place)
    for one, other in view.passages:
        vector.choose("passage", _side(one, other), SIDES, places[one])
        vector.choose("passage", _side(other, one), SIDES, places[other])


def _side(origin: Sequence[int], to: Sequence[int]) -> str:
    return side_towards((origin[0], origin[1]), (to[0], to[1])) or ""


def _number(action: Json, places: dict[Cell, int]) -> int:
    kind = action["type"]
    if kind == "turn_card":
        return _FIRST[kind]
    if kind == "scry":
        tile, place = divmod(places[*action["door"]], SIZE * SIZE)
        return _FIRST[kind] + 4 * tile + _DOOR_PLACES.index(place)
    first = HEROES.index(action["hero"]) * _PER_HERO + _OF_A_HERO[kind]
    if kind == "teleport":
        return first + places[*action["to"]] // (SIZE * SIZE)
    if kind == "move":
        origin, to = action["from"], action["to"]
        distance: int = abs(to[0] - origin[0]) + abs(to[1] - origin[1])
        return first + SIDES.index(_side(origin, to)) * LONGEST_MOVE + distance - 1
    return first
