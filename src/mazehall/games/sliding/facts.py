"""The constants that the page is given, so that none is written in both languages."""

from __future__ import annotations

from typing import Any

from mazehall.drawing.art import INK
from mazehall.games.sliding import look
from mazehall.games.sliding.board import CROSS, GLYPHS, NORTH, SIDES, SOUTH, TILES, turned
from mazehall.games.sliding.coop import look as coop_look
from mazehall.games.sliding.coop.state import CARDS, COLOURS
from mazehall.games.sliding.shifting import FIXED, GATES, GRID, SPARE
from mazehall.games.sliding.travel import maze as travel
from mazehall.games.sliding.view import LineEnd


def classic_facts() -> dict[str, Any]:
    """With those that the other two games share."""
    return {
        "SIDES": [*SIDES],
        "OPENINGS": {glyph: [name for name in SIDES if tile & SIDES[name]] for glyph, tile in TILES.items()},
        "TURNED": {glyph: GLYPHS[turned(tile)] for glyph, tile in TILES.items()},
        "SIZE": GRID.size,
        "SPARE": SPARE,
        "FIXED_TILES": [*FIXED],
        "GATES": [LineEnd(*gate) for gate in GATES],
        "LOOK": look.CASTLE,
        "INK": INK,
        "PAINTS": look.PAINTS,
        "EDGE": look.EDGE,
        "BRICKWORK": look.BRICKWORK,
        "FLAGSTONES": look.FLAGSTONES,
        "CORRIDORS": look.CORRIDORS,
        "FLOORS": look.FLOORS,
        "WIZARD": look.WIZARD,
    }


def travel_facts() -> dict[str, Any]:
    return {
        "SIZE": travel.GRID.size,
        "KEY_TILE": GLYPHS[CROSS],
        "TREASURE_PLACES": [_on_the_frame(*place) for place in travel.TREASURE_PLACES],
        "DOOR_PLACES": [_on_the_frame(*place) for place in travel.DOORS.items()],
        "LOOK": look.SHORE,
        "DOOR": look.DOOR,
    }


def coop_facts() -> dict[str, Any]:
    return {
        "CARDS": CARDS,
        "COLOURS": COLOURS,
        "LOOK": look.FOREST,
        "LIVERIES": {
            name: {"colour": colour, "shape": shape} for name, (colour, shape) in coop_look.LIVERIES.items()
        },
        "EVENT_ICONS": coop_look.EVENT_ICONS,
    }


def _on_the_frame(cell: int, side: int) -> LineEnd:
    row, column = travel.GRID.places[cell]
    name = next(name for name in SIDES if SIDES[name] == side)
    return LineEnd(name, column if side in (NORTH, SOUTH) else row)
