"""What the three sliding games draw alike. Each piece is drawn round 0, 0, and a tile is 100 across."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec

from mazehall.drawing.art import Livery, at, badge, box, disc, label, path, seat_livery
from mazehall.drawing.theme import GOLD, INK, PAPER
from mazehall.games.sliding.board import EAST, TILES, WEST, Place, Side
from mazehall.games.sliding.look import (
    BRICKWORK,
    CORRIDORS,
    DOOR,
    EDGE,
    FLAGSTONES,
    FLOORS,
    PAINTS,
    WIZARD,
    Look,
    Stroke,
)
from mazehall.games.sliding.shifting import FIXED, GRID, LINES
from mazehall.games.sliding.view import LineEnd, MazeView, RaceView

UNIT = 100
#: From the edge of a picture to its first tile.
MARGIN = 80
PANEL = 300


class Layer(msgspec.Struct, frozen=True, array_like=True):
    """One path of a drawing in `drawings.json`, which the page reads too. A drawing is 100 across."""

    colour: str
    outline: str
    #: None for a shape with an inked edge, 0 for a patch without one, or else the width of a line.
    width: float | None = None

    def svg(self) -> str:
        if self.width is None:
            return path(self.outline, self.colour, stroke=INK, stroke_width=4)
        if self.width:
            return path(self.outline, stroke=self.colour, stroke_width=self.width)
        return path(self.outline, self.colour)


def _stroke(stroke: Stroke) -> str:
    return path(
        stroke.outline, stroke=stroke.colour, stroke_opacity=stroke.opacity, stroke_width=stroke.width
    )


@cache
def tile(glyph: str, look: Look, fixed: bool = False) -> str:
    return (
        box(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE, look.fixed_wall if fixed else look.wall, rx=7)
        + "".join(map(_stroke, BRICKWORK))
        + path(CORRIDORS[glyph], look.wall_face)
        + path(FLOORS[glyph], look.floor)
        + _stroke(FLAGSTONES)
    )


@cache
def hoard(name: str) -> list[tuple[str, str]]:
    """The drawing and tint of each treasure of `castle` (classic and co-op) or `shore` (travel)."""
    encoded = Path(__file__).with_name("treasures.json").read_bytes()
    return msgspec.json.decode(encoded, type=dict[str, list[tuple[str, str]]])[name]


@cache
def _drawings() -> dict[str, list[Layer]]:
    encoded = Path(__file__).with_name("drawings.json").read_bytes()
    return msgspec.json.decode(encoded, type=dict[str, list[Layer]])


def drawing(name: str, size: float) -> str:
    """A treasure or a goblin, with a pale rim that lifts it off the bricks."""
    layers = _drawings()[name]
    rim = path("".join(layer.outline for layer in layers), stroke=PAINTS["rim"], stroke_width=17)
    painted = (layer.svg() for layer in layers)
    return at(0, 0, rim, *painted, scale=size / 100, stroke_linejoin="round", stroke_linecap="round")


def treasure(hoard_name: str, number: int, size: float = 50) -> str:
    name, _ = hoard(hoard_name)[number]
    return drawing(name, size * 1.15)


def pawn(livery: Livery) -> str:
    """A wizard in a pointed hat."""
    colour, shape = livery
    body, hat = WIZARD["body"], WIZARD["hat"]
    return at(
        0,
        0,
        path(body + hat, stroke="#ffffff", stroke_width=8),
        at(0, -7, disc(15, "#ffffff")),
        path(body, colour, stroke=INK, stroke_width=2),
        at(0, -7, disc(11, PAINTS["skin"], stroke=INK, stroke_width=2)),
        path(hat, colour, stroke=INK, stroke_width=2),
        path(WIZARD["eyes"], stroke=INK, stroke_width=3, stroke_linecap="round"),
        at(0, 19, path(shape, "#ffffff"), scale=0.9),
        stroke_linejoin="round",
    )


def door(livery: Livery | None, is_open: bool = False) -> str:
    arch = DOOR["arch"]
    leaf = path(arch, DOOR["wood"], stroke=INK, stroke_width=2) + path(DOOR["planks"], stroke=DOOR["grain"])
    return (
        path(arch, DOOR["light"], stroke=livery[0] if livery else DOOR["stone"], stroke_width=11)
        + ("" if is_open else leaf)
        + (at(0, 5, badge(livery, 17)) if livery else "")
    )


def ring(radius: float = 35) -> str:
    """Marks what the viewer is after."""
    return disc(radius, stroke=INK, stroke_width=11) + disc(radius, stroke=GOLD, stroke_width=7)


def arrow(turn: float, fill: str = GOLD) -> str:
    """Points east, until turned."""
    return at(0, 0, path("M16 0-10 20v-40z", fill), turn=turn)


def on(cell: Sequence[float], *pieces: str) -> str:
    return at(MARGIN + (cell[1] + 0.5) * UNIT, MARGIN + (cell[0] + 0.5) * UNIT, *pieces)


def side_of(view: MazeView) -> int:
    """The width of the board in its frame."""
    return len(view.board) * UNIT + 2 * MARGIN


def board(view: MazeView, look: Look, blocked: LineEnd | None = None) -> Iterator[str]:
    """The frame and the tiles, with room for a panel on the right."""
    side, shifting = side_of(view), len(view.board) == GRID.size
    yield box(0, 0, side + PANEL, side, PAPER, rx=28)
    yield box(3, 3, side - 6, side - 6, look.frame, rx=26, stroke=look.frame_edge, stroke_width=6)
    well = side - 2 * MARGIN + 10
    yield box(
        MARGIN - 5, MARGIN - 5, well, well, PAINTS["well"], rx=9, stroke=look.frame_edge, stroke_width=3
    )
    for row, glyphs in enumerate(view.board):
        for column, glyph in enumerate(glyphs):
            yield on((row, column), tile(glyph, look, shifting and GRID.cell_at((row, column)) in FIXED))
    for line in LINES if shifting else ():
        gates: dict[Side, tuple[float, float]] = {
            "west": (line, -0.9),
            "north": (-0.9, line),
            "east": (line, 6.9),
            "south": (6.9, line),
        }
        for quarter, (name, cell) in enumerate(gates.items()):
            if blocked != LineEnd(name, line):
                yield on(cell, arrow(90 * quarter, look.frame_edge))


def pawns(view: MazeView, liveries: Sequence[Livery]) -> Iterator[str]:
    for seat, cell in enumerate(view.pawns):
        crowd = view.pawns.count(cell)
        shift = (view.pawns[:seat].count(cell) - (crowd - 1) / 2) * 72 / crowd
        yield on(cell, at(shift, 0, pawn(liveries[seat]), scale=1 if crowd == 1 else 0.8))


def seats(view: MazeView, liveries: Sequence[Livery], notes: Sequence[str]) -> Iterator[str]:
    """The top of the panel: a line for each seat, lit on its turn."""
    x = side_of(view) + 20
    for seat, livery in enumerate(liveries):
        y = 24 + 92 * seat
        yield box(x, y, PANEL - 40, 82, "#ffe9a3" if seat == view.turn else "#f0e4c6", rx=16)
        yield at(x + 40, y + 45, pawn(livery), scale=0.75)
        yield label(f"Seat {seat}", x + 80, y + 35, 27, bold=True)
        yield label(notes[seat], x + 80, y + 66, 22)


def spare(view: MazeView, glyph: str, look: Look, *pieces: str) -> str:
    x, y = side_of(view) + PANEL / 2, side_of(view) - 130
    return at(x, y, tile(glyph, look), *pieces, scale=1.4) + label("Spare", x, y + 102, 24, INK, "middle")


def race_liveries(view: RaceView) -> list[Livery]:
    return [seat_livery(seat) for seat in range(len(view.pawns))]


def race_notes(view: RaceView) -> list[str]:
    return [
        "home" if seat in view.finished else f"{left} to find" if left else "heading home"
        for seat, left in enumerate(view.left)
    ]


def board_text(view: MazeView, marks: Mapping[Place, str] | None = None) -> list[str]:
    """Corridors as lines. A pawn is its seat's number (`&` for several), and `*` is wanted by the viewer."""
    marks = dict.fromkeys(view.wanted, "*") | dict(marks or {})
    for seat, cell in enumerate(view.pawns):
        marks[cell] = str(seat) if view.pawns.count(cell) == 1 else "&"
    lines = ["  " + "".join(f"  {column}  " for column in range(len(view.board))).rstrip()]
    for row, glyphs in enumerate(view.board):
        middle = "".join(
            ("──" if TILES[glyph] & WEST else "  ")
            + glyph
            + marks.get((row, column), "─" if TILES[glyph] & EAST else " ")
            + ("─" if TILES[glyph] & EAST else " ")
            for column, glyph in enumerate(glyphs)
        )
        lines.append(f"{row} {middle}".rstrip())
    return lines


def seats_text(view: MazeView, notes: Sequence[str]) -> list[str]:
    return [f"Seat {seat} at {[*cell]}: {notes[seat]}" for seat, cell in enumerate(view.pawns)]
