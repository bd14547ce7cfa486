"""How a pack's tiles and scenarios join or replace the built-in ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, to_builtins

from mazehall.engine import Content, Edition
from mazehall.games.magic_maze.campaign import (
    MAX_SCENARIOS,
    MAX_TILES,
    Box,
    Switch,
    standard_box,
    tiles_in,
    tiles_of,
)
from mazehall.games.magic_maze.choosing import with_needed
from mazehall.games.magic_maze.drawings import Sketch, read_sketch, sketch_of
from mazehall.games.magic_maze.editions import EDITIONS
from mazehall.games.magic_maze.faults import Fault, Unsound
from mazehall.games.magic_maze.grid import HEROES
from mazehall.games.magic_maze.making.kinds import GAME, SCENARIO, TILE, scenario_card, tile_card
from mazehall.games.magic_maze.making.tile_set import OwnScenario, TileSet, spaces_of, text_of, tile_faults
from mazehall.language import Text
from mazehall.packs import Card, ContentFormat, Kind, Pack, PackError, Problem
from mazehall.packs.content_format import check_mode
from mazehall.packs.problems import Place, in_order
from mazehall.packs.values import Findings

#: Tiles 1 to this one make the first scenario.
SMALLEST_MALL = 9


class Outline(Struct, frozen=True):
    """A scenario as the lobby lists it."""

    name: Text | None
    lesson: Text | None
    rules: tuple[Switch, ...]
    tiles: int
    timers: int


class _Tiles(Struct):
    """A pack's tiles in their places among any built-in ones."""

    sketches: list[Sketch]
    #: Where the file has each of its own, by number.
    places: dict[int, Place]
    #: How many places were there before it added any. None in a set that has no built-in tile.
    built_in: int | None


class MallFormat(ContentFormat):
    def __init__(self, edition: Edition) -> None:
        super().__init__(GAME, (TILE, SCENARIO), Path(__file__).parent.parent / "content")
        self.edition = edition

    @cached_property
    def sketches(self) -> list[Sketch]:
        return [sketch_of(tile) for tile in tiles_in(standard_box(self.edition))]

    @cached_property
    def built_in(self) -> dict[str, list[Card]]:
        """A small set that can be played as it is."""
        first, second = (text_of(f"mall.example.{part}") for part in ("first", "second"))
        rules: tuple[Switch, ...] = ("pass_cards", "passages", "face_up")
        scenarios = [
            OwnScenario(first),
            OwnScenario(second, text_of("mall.example.lesson"), rules, (1, 2, 3, 5, 6, 7, 8, 9), (1,)),
        ]
        return {
            TILE.name: [tile_card(sketch) for sketch in self.sketches[:SMALLEST_MALL]],
            SCENARIO.name: [scenario_card(scenario) for scenario in scenarios],
        }

    def template_cards(self, kind: Kind) -> list[Card]:
        return self.built_in[kind.name]

    def content(self, pack: Pack, mode: str = "join") -> tuple[Content, list[Problem]]:
        check_mode(mode)
        tiles, cards = self._tiles(pack.cards, mode), _of(SCENARIO, pack.cards)
        own = self._scenarios(cards, tiles)
        verdict = TileSet(tuple(tiles.sketches), tuple(own)).verdict()
        places = [*(tiles.places.get(n + 1, Place()) for n in range(len(tiles.sketches)))]
        places += [card.place for card in cards] or [Place()] * len(own)
        found = zip(places, (*verdict.tiles, *verdict.scenarios), strict=True)
        if problems := [_problem(fault, place) for place, faults in found for fault in faults]:
            raise PackError(*in_order(problems), notices=pack.notices)

        notices = list(pack.notices)
        campaign = [*self._campaign(tiles)] if mode == "join" or not own else []
        faults = TileSet(tuple(tiles.sketches), tuple(campaign)).verdict().scenarios
        playable = [scenario for scenario, found in zip(campaign, faults, strict=True) if not found]
        if not own and not playable:
            raise PackError(_problem(faults[0][0], Place()), notices=notices)
        if tiles.built_in and len(playable) < len(campaign):
            notices.append(Problem("mall.pack.left_out", {"count": len(campaign) - len(playable)}))
        return TileSet(tuple(tiles.sketches), (*own, *playable)[:MAX_SCENARIOS]).content(), notices

    def draft(self, pack: Pack) -> TileSet:
        """For the editor, in which its faults can be mended."""
        tiles = self._tiles(pack.cards, "join")
        scenarios = self._scenarios(_of(SCENARIO, pack.cards), tiles) or [*self._campaign(tiles)][:1]
        return TileSet(tuple(tiles.sketches), tuple(scenarios))

    def further_problems(self, findings: Findings, mode: str) -> list[Problem]:
        # Without one of its tiles, a set would be blamed for all that the tile holds.
        return [] if _of(TILE, findings.broken) else super().further_problems(findings, mode)

    def shown(self, pack: Pack, mode: str) -> list[dict[str, Any]]:
        """A tile has the number by which scenarios know it."""
        tiles = self._tiles(pack.cards, mode)
        faces = {
            place: {"number": number, "sketch": to_builtins(tiles.sketches[number - 1])}
            for number, place in tiles.places.items()
        }
        return [faces[card.place] if card.kind == TILE.name else card.values for card in pack.cards]

    def outline(self, content: Content) -> list[Outline]:
        outlines = []
        for scenario in content.parsed(Box).scenario:
            tiles = tiles_of(content, scenario)
            timers = sum(len(tile.all("timer")) for tile in tiles) - len(scenario.crossed)
            outlines.append(Outline(scenario.name, scenario.lesson, scenario.rules, len(tiles), timers))
        return outlines

    def _tiles(self, cards: Sequence[Card], mode: str) -> _Tiles:
        cards = _of(TILE, cards)
        _check_count("tiles", len(cards), MAX_TILES)
        drawn = _read_all(cards)
        is_whole = bool(cards) and (
            mode == "replace" or any(sketch.is_start and not card.values["number"] for card, sketch in drawn)
        )
        built_in = {} if is_whole else dict(enumerate(self.sketches, 1))
        own: dict[int, tuple[Card, Sketch]] = {}
        for card, sketch in sorted(drawn, key=lambda pair: not pair[0].values["number"]):
            taken = built_in.keys() | own.keys()
            number = card.values["number"] or next(n for n in range(1, len(taken) + 2) if n not in taken)
            if number in own:
                raise card.error("number", "mall.pack.number_twice", number=number)
            own[number] = card, sketch
        sketches = built_in | {number: sketch for number, (_, sketch) in own.items()}
        _check_count("tiles", len(sketches), MAX_TILES)
        if (last := max(sketches)) > len(sketches):
            missing = min(set(range(1, last)) - sketches.keys())
            raise own[last][0].error("number", "mall.pack.number_missing", number=missing)
        places = {number: card.place for number, (card, _) in own.items()}
        return _Tiles([sketches[number] for number in sorted(sketches)], places, len(built_in) or None)

    def _scenarios(self, cards: list[Card], tiles: _Tiles) -> list[OwnScenario]:
        """A whole set with none gets one, with the rules that its tiles call for."""
        _check_count("scenarios", len(cards), MAX_SCENARIOS)
        if not cards and not tiles.built_in:
            return [OwnScenario(rules=_rules_for(tiles.sketches))]
        scenarios = []
        for card in cards:
            asked = card.values["tiles"]
            for number in asked if isinstance(asked, list) else [asked or 1]:
                if number > len(tiles.sketches):
                    raise card.error(
                        "tiles", "mall.pack.no_such_tile", number=number, last=len(tiles.sketches)
                    )
            if isinstance(asked, int):
                asked = _first(asked, tiles)
            elif asked is None and tiles.built_in:
                usual = {*_first(SMALLEST_MALL, tiles), *tiles.places}
                asked = with_needed(spaces_of(tiles.sketches), usual, card.values["rules"])
            scenarios.append(convert(card.values | {"tiles": asked}, OwnScenario))
        return scenarios

    def _campaign(self, tiles: _Tiles) -> Iterator[OwnScenario]:
        lessons = EDITIONS[self.edition].lessons
        for number, scenario in enumerate(standard_box(self.edition).parsed(Box).scenario, 1):
            assert isinstance(scenario.tiles, int)
            if scenario.tiles <= len(tiles.sketches):
                name, lesson = (text_of(f"{lessons}.{number}.{part}") for part in ("name", "lesson"))
                yield OwnScenario(
                    name, lesson, scenario.rules, _first(scenario.tiles, tiles), scenario.crossed
                )


def _of(kind: Kind, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.kind == kind.name]


def _check_count(what: str, count: int, most: int) -> None:
    if count > most:
        raise PackError(Problem(f"mall.pack.too_many_{what}", {"number": count, "most": most}))


def _read_all(cards: list[Card]) -> list[tuple[Card, Sketch]]:
    """A drawing that cannot be read stops the pack, and so the faults of the other tiles are told with it."""
    drawn, unread, unsound = [], [], []
    for place, card in enumerate(cards, 1):
        try:
            drawn.append((card, read_sketch(card.values["number"] or place, card.values["drawing"])))
        except Unsound as error:
            unread.append(_problem(error.fault, card.place))
    if unread:
        for card, sketch in drawn:
            faults = tile_faults(card.values["number"] or card.place.card or 0, sketch)
            unsound += [_problem(fault, card.place) for fault in faults]
        raise PackError(*in_order(unread + unsound))
    return drawn


def _problem(fault: Fault, place: Place) -> Problem:
    if not fault.cells:
        return Problem(fault.key, fault.values, place)
    cells = ", ".join(f"{'ABCD'[column]}{row + 1}" for row, column in fault.cells)
    what = {language: Problem(fault.key, fault.values).describe(language) for language in ("en", "fr")}
    return Problem("mall.pack.at_cells", {"what": what, "cells": cells}, place)


def _first(count: int, tiles: _Tiles) -> tuple[int, ...]:
    """So many tiles, with those that the pack has added to the built-in ones."""
    added = range((tiles.built_in or len(tiles.sketches)) + 1, len(tiles.sketches) + 1)
    return tuple(sorted({*range(1, count + 1), *added}))


def _rules_for(sketches: Sequence[Sketch]) -> tuple[Switch, ...]:
    squares = [square for tile in spaces_of(sketches) for square in tile.squares]
    called_for: dict[Switch, bool] = {
        "own_exits": sorted(str(s.colour) for s in squares if s.kind == "exit") == sorted(HEROES),
        "passages": any(square.small for square in squares),
        "crystal_ball": any(square.kind == "ball" for square in squares),
        "cameras": any(square.kind == "camera" for square in squares),
        "two_malls": sum(sketch.is_start for sketch in sketches) > 1,
    }
    return tuple(rule for rule, is_called_for in called_for.items() if is_called_for)
