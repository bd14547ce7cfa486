"""Setting up: the tiles, the heroes and the action cards."""

from __future__ import annotations

from typing import get_args

import msgspec

from mazehall.engine import Setup
from mazehall.games.magic_maze.campaign import tiles_of, under_rules
from mazehall.games.magic_maze.choosing import at_random, chosen_scenario, custom_of
from mazehall.games.magic_maze.grid import CENTRE, Power
from mazehall.games.magic_maze.inputs import HeistOptions, Position
from mazehall.games.magic_maze.mall import Laid, Mall
from mazehall.games.magic_maze.state import Heist
from mazehall.games.magic_maze.tiles import Tile

ACTIONS: tuple[Power, ...] = get_args(Power)
_SMALL_TABLES: dict[int, list[tuple[Power, ...]]] = {
    1: [()],
    2: [("north", "east", "teleport"), ("south", "west", "explore", "escalator")],
    3: [("north", "east"), ("west", "teleport"), ("south", "explore", "escalator")],
}
_FOUR_AND_MORE: list[tuple[Power, ...]] = [
    ("north",),
    ("west", "teleport"),
    ("south", "explore"),
    ("east", "escalator"),
    ("west",),
    ("east",),
    ("south",),
    ("north",),
]
STREET = 2
START_SLOTS = ((0, 0), (-1, 2 * STREET))


def cards_for(players: int) -> list[tuple[Power, ...]]:
    return _SMALL_TABLES.get(players) or _FOUR_AND_MORE[:players]


def deal(setup: Setup) -> Heist:
    options: HeistOptions = setup.options
    assert setup.content
    scenario = chosen_scenario(setup.content, options)
    rules = scenario.rules
    if options.pass_cards and "pass_cards" not in rules:
        rules = (*rules, "pass_cards")

    random = setup.rng.stream()
    printed = tiles_of(setup.content, scenario)
    if options.mall == "random":
        printed = tuple(at_random(tile, scenario, random) for tile in printed)
    tiles = [under_rules(tile, rules) for tile in printed]
    starts = [tile for tile in tiles if tile.is_start]
    deck = random.shuffled(tile for tile in tiles if not tile.is_start)
    position = None if setup.position is None else _read(setup.position)
    return Heist(
        options=options,
        rules=rules,
        custom=custom_of(setup.content, options),
        mall=Mall(tuple(map(Laid, starts, START_SLOTS)), STREET if len(starts) > 1 else None),
        deck=_stacked(deck, position.deck) if position else deck,
        practice=position is not None and len(position.deck) < len(deck),
        refills=position.refills if position else 0,
        heroes=random.shuffled(CENTRE),
        cards=random.shuffled(cards_for(setup.players)),
        face_down=random.shuffled(ACTIONS) if setup.players == 1 else (),
        spent=scenario.crossed,
        sand_ms=options.sand * 1000,
        actions=(0,) * setup.players,
        rng=random.rng(),
    )


def _read(position: object) -> Position:
    try:
        return msgspec.convert(position, Position)
    except msgspec.ValidationError as error:
        raise ValueError(f"Bad position: {str(error).replace('`$.', '`'):.200}.") from None


def _stacked(tiles: tuple[Tile, ...], numbers: tuple[int, ...]) -> tuple[Tile, ...]:
    by_number = {tile.number: tile for tile in tiles}
    needed = sorted(tile.number for tile in tiles if tile.all("item", "exit"))
    if len(set(numbers)) < len(numbers) or not set(needed) <= set(numbers) <= set(by_number):
        raise ValueError(
            f"Bad position: `deck` must list tiles from {min(by_number)} to {max(by_number)}, none twice, "
            f"with all that hold an item or an exit: {needed}."
        )
    return tuple(by_number[number] for number in numbers)
