"""A set of tiles with its scenarios, sound or not: what a pack holds and the editor changes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from mazehall.engine import Content
from mazehall.games.magic_maze.campaign import (
    MAX_SCENARIOS,
    MAX_TILES,
    Scenario,
    Switch,
    scenario_faults,
    tiles_for,
)
from mazehall.games.magic_maze.choosing import in_order
from mazehall.games.magic_maze.drawings import Sketch, tile_of, write_sketch
from mazehall.games.magic_maze.faults import Fault, Unsound, fault
from mazehall.games.magic_maze.making.passing import blocked_doors
from mazehall.games.magic_maze.soundness import faults
from mazehall.games.magic_maze.tiles import ESCALATOR, FLOOR, Tile, build_tile
from mazehall.language import Text, translations
from mazehall.packs.values import tidy

NAME_LENGTH, LESSON_LENGTH = 60, 240
_Numbers = Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_TILES)], ...], Meta(max_length=MAX_TILES)]


class OwnScenario(Struct, frozen=True):
    name: Text | None = None
    lesson: Text | None = None
    rules: tuple[Switch, ...] = ()
    #: None is all of them. The start tiles that the rules need are always in play.
    tiles: _Numbers | None = None
    crossed: _Numbers = ()

    def __post_init__(self) -> None:
        for text, most in ((self.name, NAME_LENGTH), (self.lesson, LESSON_LENGTH)):
            if text and max(len(text.en), len(text.fr)) > most:
                raise ValueError(f"A text is longer than {most} characters")

    def played_on(self, sketches: Sequence[Sketch]) -> Scenario:
        numbers = [
            number
            for number, sketch in enumerate(sketches, 1)
            if number == 1 or ((self.tiles is None or number in self.tiles) and not sketch.is_start)
        ]
        name = _tidied(self.name) or text_of("mall.unnamed")
        crossed = tuple(sorted(set(self.crossed)))
        return Scenario(tuple(numbers), in_order(self.rules), crossed, name, _tidied(self.lesson))


class Verdict(Struct, frozen=True):
    """The faults of each tile and of each scenario, and the spaces that a scenario's rules leave unused."""

    tiles: list[list[Fault]]
    scenarios: list[list[Fault]]
    hints: list[list[Fault]]

    @property
    def faults(self) -> list[Fault]:
        return [found for faults in (*self.tiles, *self.scenarios) for found in faults]


class TileSet(Struct, frozen=True):
    tiles: Annotated[tuple[Sketch, ...], Meta(min_length=1, max_length=MAX_TILES)]
    scenarios: Annotated[tuple[OwnScenario, ...], Meta(min_length=1, max_length=MAX_SCENARIOS)]

    def played(self) -> list[Scenario]:
        return [own.played_on(self.tiles) for own in self.scenarios]

    def verdict(self) -> Verdict:
        box = spaces_of(self.tiles)
        malls = [(tiles_for(box, scenario), scenario) for scenario in self.played()]
        return Verdict(
            [tile_faults(number, sketch) for number, sketch in enumerate(self.tiles, 1)],
            [[*scenario_faults(*mall)] for mall in malls],
            [[*_unused(*mall)] for mall in malls],
        )

    def content(self) -> Content:
        """Of a set that has no fault."""
        drawings = [{"drawing": write_sketch(sketch)} for sketch in self.tiles]
        return Content.of({"tile": drawings, "scenario": to_builtins(self.played())})


def tile_faults(number: int, sketch: Sketch) -> list[Fault]:
    try:
        tile = tile_of(number, sketch)
    except Unsound as error:
        return [error.fault]
    found = list(faults(tile))
    if tile.is_start and not found and (doors := blocked_doors(tile)):
        return [fault("start_too_narrow", doors, tile=number)]
    return found


def spaces_of(sketches: Sequence[Sketch]) -> list[Tile]:
    """The tiles, for a look at what is on them. Half an escalator is no reason to stop."""

    def whole(number: int, sketch: Sketch) -> Tile:
        try:
            return tile_of(number, sketch)
        except Unsound:
            features = {at: FLOOR if found == ESCALATOR else found for at, found in sketch.features().items()}
            return build_tile(number, features, (), ())

    return [whole(number, sketch) for number, sketch in enumerate(sketches, 1)]


def _unused(tiles: Sequence[Tile], scenario: Scenario) -> Iterator[Fault]:
    for kind, rule in (("ball", "crystal_ball"), ("camera", "cameras")):
        if rule not in scenario.rules:
            yield from (fault(f"unused_{kind}", tile=tile.number) for tile in tiles if tile.all(kind))
    if "passages" not in scenario.rules:
        with_passages = (tile for tile in tiles if any(square.small for square in tile.squares))
        yield from (fault("unused_passage", tile=tile.number) for tile in with_passages)


def text_of(key: str) -> Text:
    wordings = translations(key)
    return Text(wordings["en"], wordings["fr"])


def _tidied(text: Text | None) -> Text | None:
    """As a pack's reader would, so that a set is the same after a trip through a file."""
    wordings: list[Any] = [wording for wording in map(tidy, (text.en, text.fr)) if wording] if text else []
    return Text(wordings[0], wordings[-1]) if wordings else None
