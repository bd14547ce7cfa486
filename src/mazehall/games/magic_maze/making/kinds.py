"""The two tables of a pack, `[[tile]]` and `[[scenario]]`, each read by itself."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from msgspec import to_builtins

from mazehall.games.magic_maze.campaign import MAX_TILES, SWITCHES
from mazehall.games.magic_maze.choosing import in_order
from mazehall.games.magic_maze.drawings import Sketch, write_sketch
from mazehall.games.magic_maze.making.tile_set import LESSON_LENGTH, NAME_LENGTH, OwnScenario
from mazehall.language import translations
from mazehall.packs import Card, Field, Kind
from mazehall.packs.names import folded
from mazehall.packs.problems import excerpt

GAME = "magic-maze"
_RUN = re.compile(r"([0-9]{1,3})(?:[-–]([0-9]{1,3}))?")


def _check_tile(card: Card) -> None:
    drawing = card.values["drawing"]
    if isinstance(drawing, list) and all(isinstance(line, str) for line in drawing):
        card.values["drawing"] = "\n".join(drawing)
    elif not isinstance(drawing, str):
        raise card.error("drawing", "pack.not_text", value=excerpt(drawing))


def _check_scenario(card: Card) -> None:
    values = card.values
    values["rules"] = [*in_order([_switch(card, name) for name in _listed(values["rules"])])]
    values["crossed"] = _numbers(card, "crossed")
    if values["tiles"] is not None:
        # One number counts the tiles from the first.
        numbers = _numbers(card, "tiles")
        values["tiles"] = numbers[0] if str(values["tiles"]).strip().isdecimal() else numbers


def _listed(value: Any) -> list[Any]:
    """A list, or one text with commas."""
    if isinstance(value, str):
        return [part for part in re.split("[,;]", value) if part.strip()]
    return value if isinstance(value, list) else [] if value is None else [value]


def _switch(card: Card, name: Any) -> str:
    if folded(name) not in _switch_names():
        raise card.error("rules", "pack.not_choice", value=excerpt(name), choices=", ".join(SWITCHES))
    return _switch_names()[folded(name)]


@cache
def _switch_names() -> dict[str, str]:
    return {
        folded(name): rule
        for rule in SWITCHES
        for name in (rule, *translations(f"magic.rule.{rule}.name").values())
    }


def _numbers(card: Card, field: str) -> list[int]:
    """Each is a number, or a run such as "5-9"."""
    numbers: set[int] = set()
    for part in _listed(card.values[field]):
        run = _RUN.fullmatch(re.sub(r"\s*([-–])\s*", r"\1", str(part)[:40].strip()))
        first, last = (int(run[1]), int(run[2] or run[1])) if run else (0, 0)
        if not 1 <= first <= last <= MAX_TILES:
            raise card.error(field, "pack.not_number", value=excerpt(part), low=1, high=MAX_TILES)
        numbers.update(range(first, last + 1))
    return sorted(numbers)


TILE = Kind(
    GAME,
    "tile",
    (Field(GAME, "number", "number", required=False, low=1, high=MAX_TILES), Field(GAME, "drawing", "data")),
    check=_check_tile,
    in_sheets=False,
)
SCENARIO = Kind(
    GAME,
    "scenario",
    (
        Field(GAME, "name", required=False, aliases=("title",), high=NAME_LENGTH),
        Field(GAME, "lesson", required=False, aliases=("description",), high=LESSON_LENGTH),
        Field(GAME, "rules", "data", required=False, aliases=("rule", "switches")),
        Field(GAME, "tiles", "data", required=False),
        Field(GAME, "crossed", "data", required=False),
    ),
    check=_check_scenario,
    in_sheets=False,
)


def tile_card(sketch: Sketch) -> Card:
    return Card(TILE.name, {"number": None, "drawing": write_sketch(sketch) + "\n"})


def scenario_card(scenario: OwnScenario) -> Card:
    values = to_builtins(scenario)
    return Card(SCENARIO.name, {name: [*v] if isinstance(v, tuple) else v for name, v in values.items()})
