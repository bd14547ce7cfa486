"""The colours and outlines that the page, the pictures and the printed sets share. A tile is 100 across."""

from __future__ import annotations

from msgspec import Struct

from mazehall.games.sliding.board import EAST, NORTH, SOUTH, TILES, WEST

#: From the middle of a tile to the side of its corridor, and to its edge.
_HALF, EDGE = 25, 49.5


class Look(Struct, frozen=True):
    frame: str
    frame_edge: str
    wall: str
    fixed_wall: str
    wall_face: str
    floor: str


CASTLE = Look("#24386b", "#c99b3f", "#a5573a", "#7d4a3e", "#4d2417", "#f1e2c0")
SHORE = Look("#0e5a66", "#e6cf94", "#3fa3a8", "#3fa3a8", "#17565c", "#faeecb")
FOREST = Look("#33261b", "#8fae52", "#557a42", "#3f5c3c", "#22351c", "#e3d5ad")
PAINTS = {"well": "#140e0b", "rim": "#fffaf0", "skin": "#f7d3ad"}


class Stroke(Struct, frozen=True):
    outline: str
    colour: str
    opacity: float
    width: float


#: Drawn over a tile's walls, and over its floor.
BRICKWORK = (
    Stroke(
        "M-49-37h98M-49-12h98M-49 12h98M-49 37h98M-12-49v12M25-49v12M-32-37v12M6-37v12M37-37v12"
        "M-37-12v24M37-12v24M-20 25v12M18 25v12M-34 37v12M0 37v12M33 37v12",
        "#000000",
        0.2,
        1.6,
    ),
    Stroke("M-46 42v-85q0-3 3-3h85", "#ffffff", 0.2, 3),
)
FLAGSTONES = Stroke("M-19-9h12M5 17h13M8-4h9M-17 13h7", "#5a370a", 0.16, 3)
WIZARD = {
    "body": "M-20 30q-1-22 12-31h16q13 9 12 31q-20 10-40 0z",
    "hat": "M-21-15q21 8 42 0l-10-6Q8-36 9-47Q-6-40-11-21z",
    "eyes": "M-4-6v1M4-6v1",
}
DOOR = {
    "arch": "M-27 33V-7a27 27 0 0 1 54 0v40z",
    "planks": "M-9-32v65M9-32v65",
    "light": "#fff3c4",
    "stone": "#b9a77c",
    "wood": "#8a5a2e",
    "grain": "#5c3817",
}


def _corridor(sides: int, top: int) -> str:
    """The outline of a corridor, with the walls that face the viewer ending at `top`."""
    return (
        f"M{-_HALF} {top}"
        + (f"V{-EDGE}H{_HALF}V{top}" if sides & NORTH else f"H{_HALF}")
        + (f"H{EDGE}V{_HALF}H{_HALF}" if sides & EAST else f"V{_HALF}")
        + (f"V{EDGE}H{-_HALF}V{_HALF}" if sides & SOUTH else f"H{-_HALF}")
        + (f"H{-EDGE}V{top}z" if sides & WEST else "z")
    )


#: By tile: its corridor with the walls that face the viewer, and its floor alone.
CORRIDORS = {glyph: _corridor(sides, -_HALF) for glyph, sides in TILES.items()}
FLOORS = {glyph: _corridor(sides, 8 - _HALF) for glyph, sides in TILES.items()}
