"""The tiles and scenarios that a match is played with. A record brings its own, so they are checked here."""

from __future__ import annotations

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from mazehall.engine import Content, Edition
from mazehall.games.magic_maze.editions import EDITIONS
from mazehall.games.magic_maze.grid import HEROES
from mazehall.games.magic_maze.soundness import faults
from mazehall.games.magic_maze.tiles import Square, Tile, read_tile, with_open_nooks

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
SCENARIOS = 20
MAX_TILES = 48


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    #: It is played with the tiles from 1 to this one; with two malls, also with the last of the box.
    tiles: Annotated[int, Meta(ge=1)]
    rules: tuple[Switch, ...]
    #: The tiles whose timers are used up from the start.
    crossed: tuple[int, ...] = ()


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    drawing: str


class Box(Struct, frozen=True, forbid_unknown_fields=True):
    tile: Annotated[tuple[Drawing, ...], Meta(min_length=1, max_length=MAX_TILES)]
    scenario: Annotated[tuple[Scenario, ...], Meta(min_length=SCENARIOS, max_length=SCENARIOS)]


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
    try:
        tiles = tuple(read_tile(n, drawn.drawing) for n, drawn in enumerate(content.parsed(Box).tile, 1))
    except ValueError as error:
        raise ValueError(f"Bad content: {str(error).removeprefix('Bad content: ').rstrip('.')}.") from None
    for tile in tiles:
        for fault in faults(tile):
            raise ValueError(f"Bad content: tile {tile.number} {fault}.")
    return tiles


@lru_cache(maxsize=64)
def tiles_of(content: Content, scenario: Scenario) -> tuple[Tile, ...]:
    box = tiles_in(content)
    two_malls = "two_malls" in scenario.rules
    tiles = box[: scenario.tiles] + (box[-1:] if two_malls else ())

    def colours(kind: str) -> list[str]:
        return sorted(str(square.colour) for tile in tiles for square in tile.all(kind))

    exits_suffice = colours("exit") == sorted(HEROES) if "own_exits" in scenario.rules else colours("exit")
    if colours("item") != sorted(HEROES) or not exits_suffice:
        raise ValueError("Bad content: the scenario lacks an item or an exit for some hero.")
    if [tile.number for tile in tiles if tile.is_start] != ([1, len(box)] if two_malls else [1]):
        raise ValueError("Bad content: the scenario needs exactly one start tile for each mall.")
    if two_malls and "no_teleports" in scenario.rules:
        raise ValueError("Bad content: two malls need teleports.")
    shared_exit = "passages" in scenario.rules and "own_exits" not in scenario.rules
    if shared_exit and all(square.is_nook for tile in tiles for square in tile.all("exit")):
        raise ValueError("Bad content: only the dwarf can reach the scenario's exit.")
    if not set(scenario.crossed) <= {tile.number for tile in tiles if tile.all("timer")}:
        raise ValueError("Bad content: `crossed` must list tiles of the scenario that have a timer.")
    return tiles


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
        if square.kind == "exit" and "own_exits" not in rules:
            square = replace(square, colour=None)
        return square if "passages" in rules else replace(square, small="")

    if "passages" not in rules:
        tile = with_open_nooks(tile)
    return Tile(tile.number, tuple(map(in_play, tile.squares)))
