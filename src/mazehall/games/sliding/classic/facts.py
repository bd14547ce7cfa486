"""The constants that the page is given, so that none is written in both languages."""

from __future__ import annotations

from typing import Any

from mazehall.drawing.theme import INK
from mazehall.games.sliding import look
from mazehall.games.sliding.board import GLYPHS, SIDES, TILES, turned
from mazehall.games.sliding.shifting import FIXED, GATES, GRID, SPARE
from mazehall.games.sliding.view import LineEnd


def facts() -> dict[str, Any]:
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
