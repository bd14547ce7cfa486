"""The scenario that a table's options ask for, which may have other rules than its own."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from mazehall.engine import Content, Stream
from mazehall.games.magic_maze.campaign import SWITCHES, Box, Scenario, Switch, standard_box, tiles_in
from mazehall.games.magic_maze.editions import EDITIONS
from mazehall.games.magic_maze.generator import redraw
from mazehall.games.magic_maze.inputs import HeistOptions
from mazehall.games.magic_maze.state import CAMERAS_THAT_BAR, Custom
from mazehall.games.magic_maze.tiles import Tile


@lru_cache(maxsize=64)
def chosen_scenario(content: Content, options: HeistOptions) -> Scenario:
    scenarios = content.parsed(Box).scenario
    if options.scenario > len(scenarios):
        raise ValueError(f"Bad option: `scenario` must be from 1 to {len(scenarios)}.")
    scenario = scenarios[options.scenario - 1]
    if options.rules is None:
        return scenario
    box = tiles_in(content)
    numbers = [tile.number for tile in box if tile.number in scenario.numbers]
    return replace(scenario, rules=in_order(options.rules), tiles=with_needed(box, numbers, options.rules))


def custom_of(content: Content, options: HeistOptions) -> Custom | None:
    scenario = chosen_scenario(content, options)
    if options.rules is not None:
        return Custom(None, None, has_next=False)
    has_next = options.scenario < len(content.parsed(Box).scenario)
    return Custom(scenario.name, scenario.lesson, has_next) if scenario.name else None


def in_order(rules: Collection[str]) -> tuple[Switch, ...]:
    return tuple(rule for rule in SWITCHES if rule in rules)


def with_needed(box: Sequence[Tile], numbers: Collection[int], rules: Collection[Switch]) -> tuple[int, ...]:
    """These tiles, and the first others of the box without which a rule would have nothing to work on."""
    chosen = [tile for tile in box if tile.number in numbers]

    def count(kind: str) -> int:
        return sum(len(tile.all(kind)) for tile in chosen)

    for tile in box:
        if tile in chosen or tile.is_start or tile.all("item"):
            continue
        exits = {space.colour for other in chosen for space in other.all("exit")}
        if (
            ("own_exits" in rules and any(space.colour not in exits for space in tile.all("exit")))
            or ("crystal_ball" in rules and tile.all("ball") and not count("ball"))
            or ("cameras" in rules and tile.all("camera") and count("camera") < CAMERAS_THAT_BAR)
        ):
            chosen.append(tile)
    return tuple(sorted(tile.number for tile in chosen))


def at_random(tile: Tile, scenario: Scenario, random: Stream) -> Tile:
    """A tile for a random mall. One that a pack has drawn stays as it is: there may be no other like it."""
    return redraw(tile, random) if scenario.name is None or tile in _built_in_tiles() else tile


@cache
def _built_in_tiles() -> frozenset[Tile]:
    return frozenset(tile for edition in EDITIONS for tile in tiles_in(standard_box(edition)))
