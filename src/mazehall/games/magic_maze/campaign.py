"""The tiles and scenarios that a match is played with. A record brings its own, so they are checked here."""

from __future__ import annotations

import tomllib
from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from mazehall.engine import Content, Edition
from mazehall.games.magic_maze.drawings import read_tile
from mazehall.games.magic_maze.editions import EDITIONS
from mazehall.games.magic_maze.faults import Fault, Unsound, fault
from mazehall.games.magic_maze.grid import HEROES
from mazehall.games.magic_maze.soundness import faults
from mazehall.games.magic_maze.tiles import Square, Tile, with_open_nooks
from mazehall.language import Text

Switch: TypeAlias = Literal[
    "own_exits",
    "pass_cards",
    "passages",
    "elf_talk",
    "crystal_ball",
    "cameras",
    "face_up",
    "no_pawn",
    "no_talk",
    "swapped_items",
    "no_teleports",
    "one_per_tile",
    "shifting",
    "two_malls",
    "wired_items",
    "quiet_flips",
    "lockdown",
]
SWITCHES: tuple[Switch, ...] = get_args(Switch)
#: In the built-in campaign.
SCENARIOS = 20
MAX_TILES, MAX_SCENARIOS = 48, 100


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    #: The tiles from 1 to this one, or those of a list; with two malls, also the box's last start tile.
    tiles: Annotated[int, Meta(ge=1)] | tuple[int, ...]
    rules: tuple[Switch, ...]
    #: The tiles whose timers are used up from the start.
    crossed: tuple[int, ...] = ()
    #: In a box that a pack has made. The built-in campaign's words are sentences of the game.
    name: Text | None = None
    lesson: Text | None = None

    @property
    def numbers(self) -> Container[int]:
        return range(1, self.tiles + 1) if isinstance(self.tiles, int) else self.tiles


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    drawing: str


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    tile: Annotated[tuple[Drawing, ...], Meta(min_length=1, max_length=MAX_TILES)]
    scenario: Annotated[tuple[Scenario, ...], Meta(min_length=1, max_length=MAX_SCENARIOS)]

    def __post_init__(self) -> None:
        if len(self.scenario) != SCENARIOS and not all(scenario.name for scenario in self.scenario):
            raise ValueError(f"Expected {SCENARIOS} scenarios, or a name for each")


@cache
def standard_box(edition: Edition = 1) -> Content:
    folder = files(__package__) / "content"
    texts = [(folder / name).read_text(encoding="utf-8") for name in EDITIONS[edition].files]
    box = tomllib.loads("\n".join(texts))
    for number, drawing in box.pop("redrawn", {}).items():
        box["tile"][int(number) - 1]["drawing"] = drawing
    return Content.of(box)


@lru_cache(maxsize=8)
def tiles_in(content: Content) -> tuple[Tile, ...]:
    """Every tile of the box as it is printed, whatever the scenario."""
    tiles = tuple(read_tile(n, drawn.drawing) for n, drawn in enumerate(content.parsed(Box).tile, 1))
    for tile in tiles:
        for found in faults(tile):
            raise Unsound(found)
    return tiles


@lru_cache(maxsize=64)
def tiles_of(content: Content, scenario: Scenario) -> tuple[Tile, ...]:
    tiles = tiles_for(tiles_in(content), scenario)
    for found in scenario_faults(tiles, scenario):
        raise Unsound(found)
    return tiles


def tiles_for(box: Sequence[Tile], scenario: Scenario) -> tuple[Tile, ...]:
    second_start = [tile for tile in box[1:] if tile.is_start][-1:] if "two_malls" in scenario.rules else []
    return (*(tile for tile in box if tile.number in scenario.numbers), *second_start)


def scenario_faults(tiles: Sequence[Tile], scenario: Scenario) -> Iterator[Fault]:
    """Why sound tiles do not make a heist that can be won."""
    rules, exits = scenario.rules, [square for tile in tiles for square in tile.all("exit")]
    starts = [tile.number for tile in tiles if tile.is_start]
    if starts[:1] != [1]:
        yield fault("no_start")
    elif len(starts) != 1 + ("two_malls" in rules):
        yield fault("no_second_start" if len(starts) == 1 else "extra_start")
    if "two_malls" in rules and "no_teleports" in rules:
        yield fault("malls_apart")
    for kind in ("item", "exit") if "own_exits" in rules else ("item",):
        for hero in HEROES:
            found = [space.tile for tile in tiles for space in tile.all(kind) if space.colour == hero]
            if not found:
                yield fault(f"no_{kind}.{hero}")
            elif len(found) > 1:
                yield fault(f"second_{kind}", first=found[0], second=found[1])
    if "own_exits" not in rules and not exits:
        yield fault("no_way_out")
    elif "own_exits" not in rules and "passages" in rules and all(space.is_nook for space in exits):
        yield fault("exit_in_a_nook")
    for number in sorted(set(scenario.crossed) - {tile.number for tile in tiles if tile.all("timer")}):
        yield fault("crossed", number=number)


@lru_cache(maxsize=512)
def under_rules(tile: Tile, rules: tuple[Switch, ...]) -> Tile:
    """A tile without whatever plays no part in this scenario."""
    unused = {
        "teleport": "no_teleports" in rules,
        "ball": "crystal_ball" not in rules,
        "camera": "cameras" not in rules,
    }

    def in_play(square: Square) -> Square:
        if unused.get(square.kind):
            square = replace(square, kind="floor", colour=None)
        # An exit that only the dwarf can reach stays the dwarf's.
        if square.kind == "exit" and "own_exits" not in rules and not square.is_nook:
            square = replace(square, colour=None)
        return square if "passages" in rules else replace(square, small="")

    if "passages" not in rules:
        tile = with_open_nooks(tile)
    return Tile(tile.number, tuple(map(in_play, tile.squares)))
