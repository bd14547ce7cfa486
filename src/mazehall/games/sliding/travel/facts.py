"""The constants that the page is given, so that none is written in both languages."""

from __future__ import annotations

from typing import Any

from mazehall.games.sliding import look
from mazehall.games.sliding.board import CROSS, GLYPHS, NORTH, SIDES, SOUTH
from mazehall.games.sliding.travel import maze as travel
from mazehall.games.sliding.view import LineEnd


def facts() -> dict[str, Any]:
    return {
        "SIZE": travel.GRID.size,
        "KEY_TILE": GLYPHS[CROSS],
        "TREASURE_PLACES": [_on_the_frame(*place) for place in travel.TREASURE_PLACES],
        "DOOR_PLACES": [_on_the_frame(*place) for place in travel.DOORS.items()],
        "LOOK": look.SHORE,
        "DOOR": look.DOOR,
    }


def _on_the_frame(cell: int, side: int) -> LineEnd:
    row, column = travel.GRID.places[cell]
    name = next(name for name in SIDES if SIDES[name] == side)
    return LineEnd(name, column if side in (NORTH, SOUTH) else row)
